package dev.touchstone.rule.generator;

import static dev.touchstone.error.Condition.INTERNAL_ERROR;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__LATERAL_COLUMN_ALIAS_IN_WINDOW;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.MultiAlias;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedWindowExpression;
import dev.touchstone.plan.Generate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.rule.Rule;
import dev.touchstone.rule.UnknownNames;
import dev.touchstone.scope.Rounds;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Trait;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Moves a generator of a select list into an operator below it: the first that Spark resolves.
 *
 * <pre>
 * Project [explode(a#0) AS e]   =>   Project [e#1]
 *                                    +- Generate explode(a#0), [e#1]
 * </pre>
 */
public final class ExtractGenerator implements Rule<Project> {

  @Override
  public Plan rewrite(Project project, Scope scope) {
    if (!project.has(Trait.GENERATOR)
        || project.has(Trait.STAR | Trait.AGGREGATE)
        || !project.child().isResolved()) {
      return project;
    }
    ImmutableList<Expression> items = project.projectList();
    ImmutableList<Expression> generators = items.select(item -> Generators.callIn(item) != null);
    if (generators.isEmpty()) {
      return project;
    }
    Expression first = Rounds.firstResolved(generators);
    return extract(
        project,
        items.detectIndex(item -> item == first),
        Objects.requireNonNull(Generators.callIn(first)),
        scope);
  }

  private static Plan extract(Project project, int position, Call call, Scope scope) {
    if (call.has(Trait.WINDOW | Trait.LATERAL_ALIAS)) {
      throw Fault.check(
              INTERNAL_ERROR,
              call.origin(),
              "Spark cannot analyze a generator over a window or a lateral alias.")
          .raise();
    }
    // Any other item may name the generator's columns.
    ImmutableList<Expression> items = Nodes.map(project.projectList(), UnknownNames::retry);
    ImmutableList<String> names = ((MultiAlias) items.get(position)).names();
    if (names.size() == 1
        && project
            .child()
            .output()
            .noneSatisfy(column -> scope.settings().sameName(column.name(), names.getOnly()))) {
      items
          .drop(position + 1)
          .forEach(item -> rejectInWindows(item, names.getOnly(), scope.settings()));
    }
    Generate generate =
        Generators.generate(call, false, Optional.empty(), names, project.child(), scope);
    ImmutableList<Attribute> columns = generate.output().drop(project.child().output().size());
    return Project.of(
        items.take(position).newWithAll(columns).newWithAll(items.drop(position + 1)),
        generate,
        project.origin());
  }

  /**
   * To Spark a generator's single name is at first a lateral alias, as in {@code explode(a) AS x,
   * sum(x) OVER ()}.
   */
  private static void rejectInWindows(Expression item, String alias, Settings settings) {
    for (UnresolvedWindowExpression window :
        item.find(Trait.UNRESOLVED, UnresolvedWindowExpression.class)) {
      if (window
          .find(Trait.UNRESOLVED, UnresolvedAttribute.class)
          .anySatisfy(
              name ->
                  name.nameParts().size() == 1
                      && settings.sameName(name.nameParts().getOnly(), alias))) {
        throw Fault.resolution(
                UNSUPPORTED_FEATURE__LATERAL_COLUMN_ALIAS_IN_WINDOW,
                window.origin(),
                Quote.id(alias),
                window)
            .raise();
      }
    }
  }
}

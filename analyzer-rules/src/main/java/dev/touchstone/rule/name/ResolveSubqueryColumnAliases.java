package dev.touchstone.rule.name;

import static dev.touchstone.error.Condition.ASSIGNMENT_ARITY_MISMATCH;

import dev.touchstone.error.Fault;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.unresolved.UnresolvedSubqueryColumnAliases;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Origin;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Renames the columns of a relation by position.
 *
 * <pre>
 * t(x, y)   =>   Project [a#0 AS x#2, b#1 AS y#3]
 * </pre>
 */
public final class ResolveSubqueryColumnAliases implements Rule<UnresolvedSubqueryColumnAliases> {
  @Override
  public Plan rewrite(UnresolvedSubqueryColumnAliases aliases, Scope scope) {
    Plan child = aliases.child();
    if (!child.isResolved()) {
      return aliases;
    }
    ImmutableList<String> names = aliases.names();
    if (names.size() != child.output().size()) {
      throw Fault.resolution(
              ASSIGNMENT_ARITY_MISMATCH, aliases.origin(), child.output().size(), names.size())
          .raise();
    }
    return rename(child, names, aliases.origin(), scope);
  }

  /** A projection that gives the plan's columns under as many new names. */
  public static Plan rename(Plan plan, ImmutableList<String> names, Origin origin, Scope scope) {
    ImmutableList<Expression> items =
        plan.output()
            .collectWithIndex(
                (column, i) ->
                    Alias.of(
                        UnknownValue.underName(column, names.get(i)), names.get(i), scope.newId()));
    return Project.of(items, plan, origin);
  }
}

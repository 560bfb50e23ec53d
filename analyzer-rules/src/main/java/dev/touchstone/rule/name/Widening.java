package dev.touchstone.rule.name;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Plans;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.cte.WithCte;
import dev.touchstone.plan.set.SetOperation;
import dev.touchstone.tree.Nodes;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.partition.list.PartitionImmutableList;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;

/**
 * Makes a plan give some columns that lie below it, by adding them to each select list on the way.
 */
public final class Widening {
  private final IntHashSet wanted;

  /** Whether a clause reaches down for the columns. Otherwise they are keys that joins hide. */
  private final boolean reachesDown;

  /** See {@link Overtaking}. */
  private final boolean overtakes;

  private Widening(IntHashSet wanted, boolean reachesDown, boolean overtakes) {
    this.wanted = wanted;
    this.reachesDown = reachesDown;
    this.overtakes = overtakes;
  }

  /** For columns that a clause takes from the select lists below it, as it binds its names. */
  public static Widening reaching(ListIterable<Attribute> wanted) {
    return new Widening(Attribute.ids(wanted), true, true);
  }

  static Widening ofHiddenKeys(ListIterable<Attribute> wanted, boolean overtakes) {
    return new Widening(Attribute.ids(wanted), false, overtakes);
  }

  public Plan apply(Plan plan) {
    IntHashSet missing = new IntHashSet(wanted);
    plan.output().forEach(column -> missing.remove(column.id()));
    boolean reorders =
        overtakes && plan.hiddenOutput().anySatisfy(key -> wanted.contains(key.id()));
    if ((missing.isEmpty() && !reorders)
        || plan instanceof SubqueryAlias
        || plan instanceof SetOperation) {
      return plan;
    }
    if (plan instanceof WithCte with) {
      return with.mapChildren(child -> child == with.plan() ? apply(child) : child);
    }
    if (reorders && plan instanceof Project project && Overtaking.dropsProjection(project)) {
      Plan operator = apply(project.child());
      IntHashSet kept = Attribute.ids(project.output()).withAll(missing);
      return Project.restoring(
          operator.output().select(column -> kept.contains(column.id())), operator);
    }
    boolean goesOn = reorders && Overtaking.canBeOvertaken(plan);
    Plan widened =
        plan.mapChildren(new Widening(goesOn ? wanted : missing, reachesDown, goesOn)::apply);
    if (widened instanceof Project project) {
      return project.withProjectList(projectList(project, missing));
    }
    return widened instanceof Aggregate aggregate
        ? aggregate.withAggregateExpressions(
            Nodes.concat(aggregate.aggregateExpressions(), available(aggregate, missing)))
        : widened;
  }

  /** The keys that an overtaken operator asked for move behind the wanted ones. */
  private ImmutableList<Expression> projectList(Project project, IntHashSet missing) {
    if (!overtakes || project.hidden().isEmpty()) {
      return Nodes.concat(project.projectList(), available(project, missing));
    }
    IntHashSet hidden = Attribute.ids(project.hidden());
    PartitionImmutableList<Expression> items =
        project
            .projectList()
            .partition(item -> item instanceof Attribute key && hidden.contains(key.id()));
    IntHashSet first = wanted.select(id -> missing.contains(id) || hidden.contains(id));
    return items
        .getRejected()
        .newWithAll(available(project, first))
        .newWithAll(items.getSelected().reject(key -> first.contains(((Attribute) key).id())));
  }

  private ImmutableList<Attribute> available(Plan select, IntHashSet ids) {
    ImmutableList<Attribute> input =
        Plans.input(select).select(column -> ids.contains(column.id()));
    return (reachesDown
            ? input
            : select
                .hiddenOutput()
                .flatCollect(hidden -> input.select(column -> column.id() == hidden.id())))
        .distinctBy(Attribute::id);
  }
}

package dev.touchstone.rule.name;

import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Join;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Plans;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.RepartitionByExpression;
import dev.touchstone.plan.SetOperation;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.cte.WithCte;
import dev.touchstone.plan.unresolved.UnresolvedQualify;
import dev.touchstone.scope.Rounds;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;

/**
 * Makes a plan give some columns that lie below it, by adding them to each select list on the way.
 */
public final class Widening {
  private final IntHashSet wanted;

  /** Whether a clause reaches down for the columns. Otherwise they are keys that joins hide. */
  private final boolean reachesDown;

  /** Whether Spark resolves the operator that asks in the same round as the operators below it. */
  private final boolean isPrompt;

  private Widening(IntHashSet wanted, boolean reachesDown, boolean isPrompt) {
    this.wanted = wanted;
    this.reachesDown = reachesDown;
    this.isPrompt = isPrompt;
  }

  public static Widening of(Plan operator, ListIterable<Attribute> wanted) {
    boolean reachesDown =
        operator instanceof Sort
            || operator instanceof Filter
            || operator instanceof RepartitionByExpression
            || operator instanceof UnresolvedQualify;
    return new Widening(
        Attribute.ids(wanted), reachesDown, !reachesDown && Rounds.isPrompt(operator));
  }

  public Plan apply(Plan plan) {
    IntHashSet missing = new IntHashSet(wanted);
    plan.output().forEach(column -> missing.remove(column.id()));
    if (missing.isEmpty() || plan instanceof SubqueryAlias || plan instanceof SetOperation) {
      return plan;
    }
    if (plan instanceof WithCte with) {
      return with.mapChildren(child -> child == with.plan() ? apply(child) : child);
    }
    Widening below = new Widening(missing, reachesDown, isPrompt && Rounds.isPrompt(plan));
    if (plan instanceof Project project && below.isPrompt && hidesKeysOfCondition(project)) {
      // Spark serves this operator first, and the join's condition after it.
      Plan join = below.apply(project.child());
      IntHashSet kept = Attribute.ids(project.output()).withAll(missing);
      return Plans.restoreOutput(join.output().select(column -> kept.contains(column.id())), join);
    }
    Plan widened = plan.mapChildren(below::apply);
    ImmutableList<Attribute> available =
        Plans.input(widened)
            .select(column -> missing.contains(column.id()))
            .distinctBy(Attribute::id);
    ImmutableList<Attribute> added =
        reachesDown
            ? available
            : plan.hiddenOutput()
                .flatCollect(hidden -> available.select(column -> column.id() == hidden.id()))
                .distinctBy(Attribute::id);
    if (widened instanceof Project project) {
      return project.withProjectList(Nodes.concat(project.projectList(), added));
    }
    return widened instanceof Aggregate aggregate
        ? aggregate.withAggregateExpressions(Nodes.concat(aggregate.aggregateExpressions(), added))
        : widened;
  }

  private static boolean hidesKeysOfCondition(Project project) {
    if (!(project.child() instanceof Join join)
        || project.hidden().notEmpty()
        || !join.has(Trait.HIDDEN_OUTPUT)
        || !Rounds.isPrompt(join)) {
      return false;
    }
    // The select list of a query has the query's position, and the one made for a join has the
    // join's.
    return project.origin() == join.origin();
  }
}

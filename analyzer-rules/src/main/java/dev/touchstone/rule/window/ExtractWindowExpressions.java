package dev.touchstone.rule.window;

import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.unresolved.UnresolvedHaving;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;

/**
 * Moves the windows of a select list into Window operators, one for each partitioning and order.
 *
 * <pre>
 * Project [sum(a + 1) OVER () AS s]   =>   Project [s]
 *                                          +- Project [_w0, s, s]
 *                                             +- Window [sum(_w0) OVER () AS s]
 *                                                +- Project [a + 1 AS _w0]
 * </pre>
 */
public final class ExtractWindowExpressions implements Rule<UnaryPlan> {
  @Override
  public Plan rewrite(UnaryPlan plan, Scope scope) {
    if (plan instanceof Project project
        && WindowSplit.isDue(project)
        && !project.has(Trait.AGGREGATE)) {
      WindowSplit split = new WindowSplit(project, scope);
      return split.over(project.withProjectList(split.before()));
    }
    if (plan instanceof Aggregate aggregate
        && isDue(aggregate)
        && !(scope.parent() instanceof UnresolvedHaving)) {
      WindowSplit split = new WindowSplit(aggregate, scope);
      return split.over(aggregate.withAggregateExpressions(split.before()));
    }
    if (plan instanceof UnresolvedHaving having
        && having.child() instanceof Aggregate aggregate
        && isDue(aggregate)) {
      // HAVING filters the groups before the windows see them.
      WindowSplit split = new WindowSplit(aggregate, scope);
      return split.over(having.withChild(aggregate.withAggregateExpressions(split.before())));
    }
    return plan;
  }

  private static boolean isDue(Aggregate aggregate) {
    return WindowSplit.isDue(aggregate)
        && Trait.any(aggregate.aggregateExpressions(), Trait.WINDOW);
  }
}

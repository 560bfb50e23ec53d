package dev.touchstone.rule.grouping;

import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.unresolved.UnresolvedHaving;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;

/**
 * Expands ROLLUP, CUBE and GROUPING SETS into a copy of each row for each set.
 *
 * <pre>
 * Aggregate [rollup(a#0)], [a#0]   =>   Aggregate [a#2, spark_grouping_id#3], [a#2]
 *                                       +- Expand [[a#0, a#1, 0], [a#0, null, 1]]
 *                                          +- Project [a#0, a#0 AS a#1]
 * </pre>
 */
public final class ResolveGroupingAnalytics implements Rule<Aggregate> {
  @Override
  public Plan rewrite(Aggregate aggregate, Scope scope) {
    if (!SelectedSets.areDue(aggregate) || scope.parent() instanceof UnresolvedHaving) {
      return aggregate;
    }
    return Expansion.aggregate(SelectedSets.of(aggregate), aggregate, scope);
  }
}

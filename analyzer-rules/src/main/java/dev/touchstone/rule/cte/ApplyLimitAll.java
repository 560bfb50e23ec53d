package dev.touchstone.rule.cte;

import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.cte.CteRelationRef;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.limit.Offset;
import dev.touchstone.plan.set.Union;
import dev.touchstone.plan.unresolved.UnresolvedLimitAll;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;

/**
 * Removes LIMIT ALL, which only lifts the row limit of the recursive CTEs that it reads.
 *
 * <pre>
 * LimitAll                =>   CTERelationRef 0, unlimited
 * +- CTERelationRef 0
 * </pre>
 */
public final class ApplyLimitAll implements Rule<UnresolvedLimitAll> {
  @Override
  public Plan rewrite(UnresolvedLimitAll limit, Scope scope) {
    return limit.child().isResolved() ? unlimit(limit.child()) : limit;
  }

  private static Plan unlimit(Plan plan) {
    if (plan instanceof CteRelationRef reference) {
      return reference.unlimited();
    }
    boolean passesRowsOn =
        plan instanceof Project
            || plan instanceof Filter
            || plan instanceof Join
            || plan instanceof Union
            || plan instanceof Offset
            || plan instanceof SubqueryAlias;
    return passesRowsOn ? plan.mapChildren(ApplyLimitAll::unlimit) : plan;
  }
}

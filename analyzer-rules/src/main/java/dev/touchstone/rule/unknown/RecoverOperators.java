package dev.touchstone.rule.unknown;

import dev.touchstone.plan.InvalidPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;

/**
 * Replaces a fault that has been noted with an operator that gives the columns that are sure.
 *
 * <pre>
 * !'UnresolvedRelation t   =>   SubqueryAlias t
 *                               +- Unknown [*]
 * </pre>
 */
public final class RecoverOperators implements Rule<InvalidPlan> {
  @Override
  public Plan rewrite(InvalidPlan invalid, Scope scope) {
    return UnknownColumns.standIn(invalid.original(), scope);
  }
}

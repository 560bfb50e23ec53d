package dev.touchstone.rule.unknown;

import dev.touchstone.plan.Plan;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;

/** As {@link RecoverOperators}, for one operator that no rule takes further. */
public final class RecoverStuckOperator implements Rule<Plan> {
  private final Plan stuck;

  public RecoverStuckOperator(Plan stuck) {
    this.stuck = stuck;
  }

  @Override
  public Plan rewrite(Plan operator, Scope scope) {
    return operator == stuck ? UnknownColumns.standIn(operator, scope) : operator;
  }
}

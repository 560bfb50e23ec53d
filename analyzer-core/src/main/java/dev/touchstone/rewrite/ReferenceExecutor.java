package dev.touchstone.rewrite;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import org.jspecify.annotations.Nullable;

/**
 * Sweeps the whole tree, a step at each node, until a sweep changes nothing. It prunes nothing and
 * leaves subtrees half done, so it shows up a rule that relies on timing or on a missing trait.
 */
public final class ReferenceExecutor<S> extends RuleExecutor<S> {
  public ReferenceExecutor(Batch<S> batch, Scoping<S> scoping, @Nullable StepListener listener) {
    super(batch, scoping, listener);
  }

  @Override
  public Plan run(Plan plan, S scope) {
    for (int round = 0; round < CAP; round++) {
      Plan after = visit(plan, scope);
      if (after == plan) {
        return plan;
      }
      plan = after;
    }
    throw unsettled();
  }

  @Override
  Plan visit(Plan plan, S scope) {
    Plan after = visitExpressions(visitChildren(plan, scope), scope);
    return after == plan ? (Plan) step(plan, scope) : after;
  }

  @Override
  Expression visit(Expression expression, S scope) {
    Expression after = visitOperands(expression, scope);
    return after == expression ? (Expression) step(expression, scope) : after;
  }
}

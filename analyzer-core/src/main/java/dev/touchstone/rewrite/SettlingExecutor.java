package dev.touchstone.rewrite;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import org.jspecify.annotations.Nullable;

/** The default executor: settles each subtree before it moves on, and skips those with no work. */
public final class SettlingExecutor<S> extends RuleExecutor<S> {
  private long visits;

  public SettlingExecutor(Batch<S> batch, Scoping<S> scoping, @Nullable StepListener listener) {
    super(batch, scoping, listener);
  }

  /** How many nodes were looked at, for tests of how the work grows. */
  public long visits() {
    return visits;
  }

  @Override
  public Plan run(Plan plan, S scope) {
    return visit(plan, scope);
  }

  @Override
  Plan visit(Plan plan, S scope) {
    for (int steps = 0; steps < CAP; steps++) {
      visits++;
      if (!plan.has(batch.wakesOn())) {
        return plan;
      }
      if (plan.childrenHave(batch.wakesOn())) {
        plan = visitChildren(plan, scope);
      }
      if (plan.expressionsHave(batch.wakesOn())) {
        plan = visitExpressions(plan, scope);
      }
      Plan after = plan.has(batch.wakesOn()) ? (Plan) step(plan, scope) : plan;
      if (after == plan) {
        return plan;
      }
      plan = after;
    }
    throw unsettled();
  }

  @Override
  Expression visit(Expression expression, S scope) {
    for (int steps = 0; steps < CAP; steps++) {
      visits++;
      if (!expression.has(batch.wakesOn())) {
        return expression;
      }
      expression = visitOperands(expression, scope);
      Expression after = (Expression) step(expression, scope);
      if (after == expression) {
        return expression;
      }
      expression = after;
    }
    throw unsettled();
  }
}

package dev.touchstone.rewrite;

import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Trait;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The default executor: settles each subtree before it moves on, and skips those with no work. */
public final class SettlingExecutor<S> extends RuleExecutor<S> {
  private long visits;

  /**
   * Resolved expressions that wait for their operator's rule, so that a long chain of calls over
   * them is not walked again at each call.
   */
  private @Nullable Map<Expression, S> waiting;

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
      if (!expression.has(batch.wakesOn())
          || (waiting != null && waiting.get(expression) == scope)) {
        return expression;
      }
      expression = visitOperands(expression, scope);
      Expression after = (Expression) step(expression, scope);
      if (after == expression) {
        if (expression instanceof Call
            && expression.isResolved()
            && expression.has(Trait.PENDING)) {
          waiting = waiting == null ? new IdentityHashMap<>() : waiting;
          waiting.put(expression, scope);
        }
        return expression;
      }
      expression = after;
    }
    throw unsettled();
  }
}

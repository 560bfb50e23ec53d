package dev.touchstone.plan.limit;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.UnaryPlan;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** An operator that keeps or skips a number of rows. */
public abstract class RowCut extends UnaryPlan {
  public abstract Expression count();

  protected abstract Plan withCount(Expression count);

  @Override
  public final ImmutableList<Expression> expressions() {
    return Lists.immutable.of(count());
  }

  @Override
  public final Plan mapExpressions(UnaryOperator<Expression> change) {
    Expression count = change.apply(count());
    return count == count() ? this : withCount(count);
  }
}

package dev.touchstone.plan;

import dev.touchstone.expression.Expression;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** An operator that keeps the rows for which a condition is true. */
public abstract class RowFilter extends UnaryPlan {
  public abstract Expression condition();

  protected abstract Plan withCondition(Expression condition);

  @Override
  public final ImmutableList<Expression> expressions() {
    return Lists.immutable.of(condition());
  }

  @Override
  protected final int expressionTraits() {
    return condition().traits();
  }

  @Override
  public final Plan mapExpressions(UnaryOperator<Expression> change) {
    Expression condition = change.apply(condition());
    return condition == condition() ? this : withCondition(condition);
  }
}

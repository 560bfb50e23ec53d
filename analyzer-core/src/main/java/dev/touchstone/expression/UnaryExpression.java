package dev.touchstone.expression;

import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** An expression with one child. */
public abstract class UnaryExpression extends Expression {
  public abstract Expression child();

  public abstract Expression withChild(Expression child);

  @Override
  public final ImmutableList<Expression> children() {
    return Lists.immutable.of(child());
  }

  @Override
  public final Expression mapChildren(UnaryOperator<Expression> change) {
    Expression child = change.apply(child());
    return child == child() ? this : withChild(child);
  }

  @Override
  protected final int childTraits() {
    return child().traits();
  }
}

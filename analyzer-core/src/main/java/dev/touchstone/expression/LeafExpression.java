package dev.touchstone.expression;

import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** An expression without children. */
public abstract class LeafExpression extends Expression {
  @Override
  public final ImmutableList<Expression> children() {
    return Lists.immutable.empty();
  }

  @Override
  public final Expression mapChildren(UnaryOperator<Expression> change) {
    return this;
  }

  @Override
  protected final int childTraits() {
    return 0;
  }
}

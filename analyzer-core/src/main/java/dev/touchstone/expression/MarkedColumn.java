package dev.touchstone.expression;

import dev.touchstone.type.DataType;

/** A column that the operator's input does not give, marked with where it comes from. */
public abstract class MarkedColumn extends LeafExpression implements NamedExpression {
  public abstract Attribute column();

  @Override
  public final String name() {
    return column().name();
  }

  @Override
  public final int id() {
    return column().id();
  }

  @Override
  public final Attribute toAttribute() {
    return column();
  }

  @Override
  public final DataType dataType() {
    return column().dataType();
  }

  @Override
  protected final boolean mayBeNull() {
    return column().nullable();
  }
}

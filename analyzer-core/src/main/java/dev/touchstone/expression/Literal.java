package dev.touchstone.expression;

import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.type.DataType;
import org.immutables.value.Value;
import org.jspecify.annotations.Nullable;

/** A constant. */
@Value.Immutable
public abstract class Literal extends LeafExpression {
  public abstract @Nullable Object value();

  @Override
  public abstract DataType dataType();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Literal of(@Nullable Object value, DataType dataType, Origin origin) {
    return ImmutableLiteral.create(value, dataType, origin);
  }

  public static Literal of(@Nullable Object value, DataType dataType) {
    return of(value, dataType, Origin.NONE);
  }

  @Override
  protected boolean mayBeNull() {
    return value() == null;
  }

  @Override
  public void describe(Text text) {
    LiteralText.describe(this, text);
  }
}

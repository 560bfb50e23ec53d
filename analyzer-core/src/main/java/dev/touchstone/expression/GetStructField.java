package dev.touchstone.expression;

import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import org.immutables.value.Value;

/** A field of a struct, or that field of each struct in an array. */
@Value.Immutable
public abstract class GetStructField extends UnaryExpression {
  @Override
  public abstract Expression child();

  public abstract int ordinal();

  /** The name as the query wrote it. */
  @Value.Auxiliary
  public abstract String name();

  /** Whether a star among a call's arguments gave it. A column's name then shows it with AS. */
  @Value.Auxiliary
  abstract boolean isOfStar();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static GetStructField of(Expression child, int ordinal, String name, Origin origin) {
    return ImmutableGetStructField.create(child, ordinal, name, false, origin);
  }

  public GetStructField ofStar() {
    return ImmutableGetStructField.create(child(), ordinal(), name(), true, origin());
  }

  @Override
  public GetStructField withChild(Expression child) {
    return ImmutableGetStructField.create(child, ordinal(), name(), isOfStar(), origin());
  }

  /**
   * It is given the child's type, since asking for that twice would double the work at each step of
   * a path.
   */
  private StructField fieldOf(DataType holder) {
    DataType base = holder instanceof ArrayType array ? array.element() : holder;
    return ((StructType) base).fields().get(ordinal());
  }

  @Override
  public DataType dataType() {
    DataType holder = child().dataType();
    StructField field = fieldOf(holder);
    return holder instanceof ArrayType array
        ? new ArrayType(field.type(), array.containsNull() || field.nullable())
        : field.type();
  }

  @Override
  protected boolean mayBeNull() {
    return child().nullable()
        || (child().dataType() instanceof StructType struct && fieldOf(struct).nullable());
  }

  @Override
  public void describe(Text text) {
    text.add(child()).add(".").add(name());
    if (isOfStar() && text.isName()) {
      text.add(" AS ").add(name());
    }
  }
}

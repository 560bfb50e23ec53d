package dev.touchstone.type;

/** An array of elements of one type. */
public record ArrayType(DataType element, boolean containsNull) implements DataType {
  @Override
  public String catalogString() {
    return "array<" + element.catalogString() + ">";
  }

  @Override
  public String sql() {
    return "ARRAY<" + element.sql() + ">";
  }

  @Override
  public DataType asNullable() {
    return new ArrayType(element.asNullable(), true);
  }
}

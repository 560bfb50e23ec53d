package dev.touchstone.type;

import java.util.function.Predicate;
import java.util.function.UnaryOperator;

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

  @Override
  public String className() {
    return "ArrayType(" + element.className() + "," + containsNull + ")";
  }

  @Override
  public boolean isComplex() {
    return true;
  }

  @Override
  public boolean isCollated() {
    return element.isCollated();
  }

  @Override
  public boolean isOrderable() {
    return element.isOrderable();
  }

  @Override
  public boolean contains(Predicate<DataType> test) {
    return test.test(this) || element.contains(test);
  }

  @Override
  public DataType mapLeaves(UnaryOperator<DataType> change) {
    return new ArrayType(element.mapLeaves(change), containsNull);
  }
}

package dev.touchstone.type;

import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A map, whose keys are never NULL. */
public record MapType(DataType key, DataType value, boolean valueContainsNull) implements DataType {
  @Override
  public String catalogString() {
    return "map<" + key.catalogString() + "," + value.catalogString() + ">";
  }

  @Override
  public String sql() {
    return "MAP<" + key.sql() + ", " + value.sql() + ">";
  }

  @Override
  public DataType asNullable() {
    return new MapType(key.asNullable(), value.asNullable(), true);
  }

  @Override
  public String className() {
    return "MapType(" + key.className() + "," + value.className() + "," + valueContainsNull + ")";
  }

  @Override
  public boolean isComplex() {
    return true;
  }

  @Override
  public boolean isCollated() {
    return key.isCollated() || value.isCollated();
  }

  @Override
  public boolean isOrderable() {
    return false;
  }

  @Override
  public boolean contains(Predicate<DataType> test) {
    return test.test(this) || key.contains(test) || value.contains(test);
  }

  @Override
  public DataType mapLeaves(UnaryOperator<DataType> change) {
    return new MapType(key.mapLeaves(change), value.mapLeaves(change), valueContainsNull);
  }
}

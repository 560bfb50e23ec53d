package dev.touchstone.type;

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
}

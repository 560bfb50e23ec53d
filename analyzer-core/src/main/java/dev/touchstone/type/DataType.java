package dev.touchstone.type;

import java.util.Locale;

/** A type of Spark SQL. */
public interface DataType extends AbstractDataType {
  /** The type as a schema and a plan spell it: {@code array<bigint>}. */
  String catalogString();

  /** The type as SQL and a column's name spell it: {@code ARRAY<BIGINT>}. */
  default String sql() {
    return catalogString().toUpperCase(Locale.ROOT);
  }

  /** This type with every element, value and field allowed to be NULL. */
  default DataType asNullable() {
    return this;
  }

  @Override
  default boolean accepts(DataType type) {
    return Shapes.same(this, type, String::equalsIgnoreCase);
  }

  @Override
  default DataType defaultType() {
    return this;
  }

  @Override
  default String simpleString() {
    return sql();
  }
}

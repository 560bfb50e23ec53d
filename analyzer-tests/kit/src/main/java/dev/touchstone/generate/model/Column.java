package dev.touchstone.generate.model;

import dev.touchstone.type.DataType;
import java.util.List;

/**
 * A column of a generated table, view or query.
 *
 * @param name empty if the query leaves the name to the engine
 */
public record Column(String name, ValueType type) {
  /** A column of any type. */
  public Column(String name, DataType type) {
    this(name, ValueType.of(type));
  }

  /** The names, with commas between them. */
  public static String names(List<Column> columns) {
    return String.join(", ", columns.stream().map(Column::name).toList());
  }
}

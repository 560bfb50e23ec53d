package dev.touchstone.generate.model;

import java.util.List;

/**
 * A table with its rows, or a view.
 *
 * @param setUp the statements that create and fill it
 */
public record GeneratedRelation(String name, Kind kind, List<Column> columns, List<String> setUp) {
  /** What the catalog holds under the name. */
  public enum Kind {
    TABLE,
    VIEW,
    TEMPORARY_VIEW
  }

  public GeneratedRelation {
    columns = List.copyOf(columns);
    setUp = List.copyOf(setUp);
  }
}

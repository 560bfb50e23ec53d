package dev.touchstone.statement;

import dev.touchstone.tree.Origin;
import dev.touchstone.type.Collation;
import dev.touchstone.type.DataType;
import java.util.Optional;
import org.eclipse.collections.api.list.ImmutableList;

/** An ALTER TABLE that changes columns. */
public sealed interface ColumnStatement extends Statement {
  QualifiedName table();

  /** One item of ADD COLUMNS. */
  record NewColumn(ColumnDefinition definition, Optional<ColumnPosition> position) {}

  /** ADD COLUMNS. */
  record Add(QualifiedName table, ImmutableList<NewColumn> columns) implements ColumnStatement {}

  /** DEFAULT COLLATION, for the columns that are added later. */
  record SetDefaultCollation(QualifiedName table, Collation collation) implements ColumnStatement {}

  /** DROP COLUMNS. */
  record Drop(QualifiedName table, ImmutableList<String> columns, boolean ifExists, Origin origin)
      implements ColumnStatement {}

  /** RENAME COLUMN. */
  record Rename(QualifiedName table, String column, String newName, Origin origin)
      implements ColumnStatement {}

  /**
   * ALTER COLUMN or CHANGE COLUMN.
   *
   * @param changesNullability it sets or drops NOT NULL
   */
  record Alter(
      QualifiedName table,
      String column,
      Optional<DataType> type,
      Optional<ColumnDefinition.DefaultValue> newDefault,
      boolean dropsDefault,
      boolean changesNullability,
      Optional<ColumnPosition> position,
      Origin origin)
      implements ColumnStatement {}
}

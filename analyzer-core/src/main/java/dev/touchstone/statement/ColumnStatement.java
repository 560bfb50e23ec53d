package dev.touchstone.statement;

import dev.touchstone.tree.Origin;
import dev.touchstone.type.DataType;
import java.util.Optional;
import org.eclipse.collections.api.list.ImmutableList;

/** An ALTER TABLE that changes columns. */
public sealed interface ColumnStatement extends Statement {
  QualifiedName table();

  /** ADD COLUMNS. */
  record Add(QualifiedName table, ImmutableList<ColumnDefinition> columns)
      implements ColumnStatement {}

  /** DROP COLUMNS. */
  record Drop(QualifiedName table, ImmutableList<String> columns, boolean ifExists, Origin origin)
      implements ColumnStatement {}

  /** RENAME COLUMN. */
  record Rename(QualifiedName table, String column, String newName, Origin origin)
      implements ColumnStatement {}

  /**
   * ALTER COLUMN or CHANGE COLUMN.
   *
   * @param needsPlugIn it moves the column, or sets or drops NOT NULL
   */
  record Alter(
      QualifiedName table,
      String column,
      Optional<DataType> type,
      Optional<ColumnDefinition.DefaultValue> newDefault,
      boolean dropsDefault,
      boolean needsPlugIn,
      Origin origin)
      implements ColumnStatement {}
}

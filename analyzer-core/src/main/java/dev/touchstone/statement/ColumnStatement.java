package dev.touchstone.statement;

import dev.touchstone.tree.Origin;
import dev.touchstone.type.Collation;
import dev.touchstone.type.DataType;
import java.util.Optional;
import org.eclipse.collections.api.list.ImmutableList;

/** An ALTER TABLE that changes columns. A path names a column, then perhaps fields within it. */
public sealed interface ColumnStatement extends Statement {
  QualifiedName table();

  /**
   * One item of ADD COLUMNS.
   *
   * @param name its whole path
   */
  record NewColumn(
      QualifiedName name, ColumnDefinition definition, Optional<ColumnPosition> position) {}

  /** ADD COLUMNS. */
  record Add(QualifiedName table, ImmutableList<NewColumn> columns) implements ColumnStatement {}

  /** REPLACE COLUMNS. */
  record Replace(QualifiedName table, ImmutableList<NewColumn> columns)
      implements ColumnStatement {}

  /** DEFAULT COLLATION, for the columns that are added later. */
  record SetDefaultCollation(QualifiedName table, Collation collation) implements ColumnStatement {}

  /** DROP COLUMNS. */
  record Drop(
      QualifiedName table,
      ImmutableList<ImmutableList<String>> paths,
      boolean ifExists,
      Origin origin)
      implements ColumnStatement {}

  /** COMMENT ON columns. */
  record Comment(QualifiedName table, ImmutableList<ImmutableList<String>> paths, Origin origin)
      implements ColumnStatement {}

  /** RENAME COLUMN. */
  record Rename(QualifiedName table, ImmutableList<String> path, String newName, Origin origin)
      implements ColumnStatement {}

  /**
   * One item of ALTER COLUMN or CHANGE COLUMN.
   *
   * @param nullable true for DROP NOT NULL, false for SET NOT NULL
   */
  record Change(
      ImmutableList<String> path,
      Optional<DataType> type,
      Optional<ColumnDefinition.DefaultValue> newDefault,
      boolean dropsDefault,
      Optional<Boolean> nullable,
      Optional<ColumnPosition> position) {}

  /** ALTER COLUMN or CHANGE COLUMN. */
  record Alter(QualifiedName table, ImmutableList<Change> changes, Origin origin)
      implements ColumnStatement {}
}

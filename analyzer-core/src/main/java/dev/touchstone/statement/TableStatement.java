package dev.touchstone.statement;

import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Nodes;
import dev.touchstone.type.Collation;
import java.util.Optional;
import org.eclipse.collections.api.list.ImmutableList;

/** A command that makes, changes or removes a table. */
public sealed interface TableStatement extends Statement {
  /**
   * CREATE TABLE, with columns or with a query. A platform's may have both.
   *
   * @param mustExist it is REPLACE TABLE, without CREATE OR
   */
  record Create(
      QualifiedName name,
      IfExists ifExists,
      boolean mustExist,
      ImmutableList<ColumnDefinition> columns,
      ImmutableList<RowExpression> rowExpressions,
      TableLayout layout,
      Optional<Collation> collation,
      Optional<Plan> query)
      implements TableStatement {
    @Override
    public ImmutableList<Plan> queries() {
      return Nodes.listOf(query);
    }
  }

  /** CREATE TABLE LIKE. */
  record CreateLike(QualifiedName name, IfExists ifExists, QualifiedName source, TableLayout layout)
      implements TableStatement {}

  /** DROP TABLE or DROP VIEW. */
  record Drop(QualifiedName name, boolean isView, boolean ifExists) implements TableStatement {}

  /** ALTER TABLE or ALTER VIEW, with RENAME TO. */
  record Rename(QualifiedName name, boolean isView, QualifiedName newName)
      implements TableStatement {}
}

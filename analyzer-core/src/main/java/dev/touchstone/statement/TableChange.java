package dev.touchstone.statement;

import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.map.ImmutableMap;

/** An ALTER TABLE that changes neither columns nor rows. */
public sealed interface TableChange extends Statement {
  QualifiedName table();

  /** SET or UNSET TBLPROPERTIES. A key that is unset has the empty value. */
  record SetProperties(QualifiedName table, ImmutableMap<String, String> properties)
      implements TableChange {}

  /** CLUSTER BY. It has no columns after NONE. */
  record Cluster(QualifiedName table, ImmutableList<ImmutableList<String>> columns)
      implements TableChange {}

  /** ADD CONSTRAINT. The name may be empty. */
  record AddConstraint(QualifiedName table, String name, ImmutableList<RowExpression> expressions)
      implements TableChange {}

  /** DROP CONSTRAINT. */
  record DropConstraint(QualifiedName table, String name, boolean ifExists)
      implements TableChange {}
}

package dev.touchstone.statement;

import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Origin;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** A command that changes rows. */
public sealed interface RowStatement extends Statement {
  /**
   * INSERT.
   *
   * @param columns the column list, if there is one
   */
  record Insert(
      QualifiedName table,
      boolean overwrite,
      ImmutableList<PartitionValue> partition,
      ImmutableList<String> columns,
      boolean byName,
      Plan query,
      Origin origin)
      implements RowStatement {
    @Override
    public ImmutableList<Plan> queries() {
      return Lists.immutable.of(query);
    }
  }

  /** A star in MERGE, which takes each of the target's columns from the source, by name. */
  record Copy(Plan source, Origin star) {}

  /** FROM, then several INSERTs. */
  record MultiInsert(ImmutableList<Insert> inserts) implements RowStatement {
    @Override
    public ImmutableList<Plan> queries() {
      return inserts.collect(Insert::query);
    }
  }

  /** TRUNCATE TABLE. */
  record Truncate(QualifiedName table, ImmutableList<PartitionValue> partition)
      implements RowStatement {}

  /**
   * ALTER TABLE ADD PARTITION or DROP PARTITION.
   *
   * @param isGuarded it has IF EXISTS or IF NOT EXISTS
   */
  record AlterPartitions(
      QualifiedName table,
      boolean adds,
      boolean isGuarded,
      ImmutableList<ImmutableList<PartitionValue>> partitions)
      implements RowStatement {}

  /**
   * DELETE, UPDATE or MERGE, which only a plug-in's tables serve.
   *
   * @param probes queries that resolve just when the statement's names and conditions do
   * @param copy the first {@code SET *} or {@code INSERT *} of a MERGE
   */
  record Modify(QualifiedName table, String verb, ImmutableList<Plan> probes, Optional<Copy> copy)
      implements RowStatement {
    @Override
    public ImmutableList<Plan> queries() {
      return probes;
    }
  }
}

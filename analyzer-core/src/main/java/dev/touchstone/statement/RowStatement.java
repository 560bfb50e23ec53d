package dev.touchstone.statement;

import dev.touchstone.plan.Plan;
import dev.touchstone.plan.write.PartitionValue;
import org.eclipse.collections.api.list.ImmutableList;

/** A command that changes rows. */
public sealed interface RowStatement extends Statement {
  /**
   * INSERT, UPDATE, DELETE or MERGE.
   *
   * @param queries the plan of the write; one for each INSERT that follows a FROM
   */
  record Write(ImmutableList<Plan> queries) implements RowStatement {}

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
      boolean hasLocation,
      ImmutableList<ImmutableList<PartitionValue>> partitions)
      implements RowStatement {}
}

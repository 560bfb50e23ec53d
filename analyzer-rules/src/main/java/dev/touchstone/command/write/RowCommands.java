package dev.touchstone.command.write;

import static dev.touchstone.catalog.TableFormat.Capability.MANAGE_PARTITIONS;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1232;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1251;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1267;

import dev.touchstone.catalog.Table;
import dev.touchstone.command.Context;
import dev.touchstone.command.Effect;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.table.TableRules;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.plan.write.PartitionValue;
import dev.touchstone.rule.write.ColumnLists;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.RowStatement;
import dev.touchstone.type.StructField;
import org.eclipse.collections.api.list.ImmutableList;

/** TRUNCATE, and the commands that add and drop partitions. */
public record RowCommands(Context context) {
  public Effect apply(RowStatement statement) {
    return statement instanceof RowStatement.Truncate truncate
        ? truncate(truncate)
        : alterPartitions((RowStatement.AlterPartitions) statement);
  }

  private ImmutableList<StructField> partitionColumns(
      Table table, ImmutableList<PartitionValue> partition) {
    return new ColumnLists(context.settings()).partitionColumns(table, partition);
  }

  private Effect truncate(RowStatement.Truncate truncate) {
    Table table = context.table(truncate.table());
    if (truncate.partition().isEmpty()) {
      TableRules.of(context.format(table)).check(truncate, table, context);
      return new Effect.Truncate(table, Effect.Removal.EVERYTHING);
    }
    context.require(table, MANAGE_PARTITIONS, Refusals.hiddenPartitions(table));
    if (table.partitionColumns().isEmpty()) {
      throw Refusals.failure(_LEGACY_ERROR_TEMP_1267, Quote.name(table.name()));
    }
    if (partitionColumns(table, truncate.partition()).size() == table.partitionColumns().size()) {
      declineWithoutRows(truncate.table());
    }
    return new Effect.Truncate(table, Effect.Removal.SOME_PARTITIONS);
  }

  private Effect alterPartitions(RowStatement.AlterPartitions alter) {
    Table table = context.table(alter.table());
    context.require(table, MANAGE_PARTITIONS, Refusals.hiddenPartitions(table));
    if (table.partitionColumns().isEmpty()) {
      throw Refusals.failure(
          _LEGACY_ERROR_TEMP_1251,
          alter.adds() ? "ALTER TABLE ADD PARTITION" : "ALTER TABLE DROP PARTITION",
          table.name().getLast());
    }
    for (ImmutableList<PartitionValue> partition : alter.partitions()) {
      if (partitionColumns(table, partition).size() < table.partitionColumns().size()
          && alter.adds()) {
        throw Refusals.failure(
            _LEGACY_ERROR_TEMP_1232,
            partition.collect(PartitionValue::column),
            table.partitionColumns(),
            Quote.id(table.name()));
      }
    }
    if (!alter.isGuarded()) {
      declineWithoutRows(alter.table());
    }
    return alter.adds() ? Effect.NONE : new Effect.Truncate(table, Effect.Removal.SOME_PARTITIONS);
  }

  private void declineWithoutRows(QualifiedName table) {
    context.requireLenient(Fault.unsupported(Feature.PARTITION_CONTENTS, table.origin()));
  }
}

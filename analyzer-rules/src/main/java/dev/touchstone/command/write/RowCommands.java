package dev.touchstone.command.write;

import static dev.touchstone.catalog.TableFormat.Capability.MANAGE_PARTITIONS;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1232;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1251;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1267;

import dev.touchstone.catalog.Contents;
import dev.touchstone.catalog.Table;
import dev.touchstone.command.Applied;
import dev.touchstone.command.Context;
import dev.touchstone.command.Effect;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.table.TableRules;
import dev.touchstone.error.Quote;
import dev.touchstone.plan.write.PartitionValue;
import dev.touchstone.rule.write.ColumnLists;
import dev.touchstone.statement.RowStatement;
import dev.touchstone.type.StructField;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** TRUNCATE, and the commands that add and drop partitions. */
public record RowCommands(Context context) {
  public Applied apply(RowStatement statement) {
    return statement instanceof RowStatement.Truncate truncate
        ? truncate(truncate)
        : alterPartitions((RowStatement.AlterPartitions) statement);
  }

  private ImmutableList<StructField> partitionColumns(
      Table table, ImmutableList<PartitionValue> partition) {
    return new ColumnLists(context.settings()).partitionColumns(table, partition);
  }

  private Applied truncate(RowStatement.Truncate truncate) {
    Table table = context.table(truncate.table());
    if (truncate.partition().isEmpty()) {
      TableRules.of(context.format(table)).check(truncate, table, context);
      return removing(table, Effect.Removal.of(Effect.Extent.EVERYTHING));
    }
    context.require(table, MANAGE_PARTITIONS, Refusals.hiddenPartitions(table));
    if (table.partitionColumns().isEmpty()) {
      throw Refusals.failure(_LEGACY_ERROR_TEMP_1267, Quote.name(table.name()));
    }
    partitionColumns(table, truncate.partition());
    if (context.isLenient()) {
      return removing(table, Effect.Removal.of(Effect.Extent.SOME_ROWS));
    }
    PartitionSpec spec = PartitionSpec.of(table, truncate.partition(), context.settings());
    if (spec.isWhole()) {
      spec.requireExisting(truncate.table().origin());
    }
    return removing(table, Effect.Removal.of(Lists.immutable.of(spec)));
  }

  private Applied alterPartitions(RowStatement.AlterPartitions alter) {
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
    if (context.isLenient()) {
      return alter.adds()
          ? Applied.withoutEffect(context.state())
          : removing(table, Effect.Removal.of(Effect.Extent.SOME_ROWS));
    }
    ImmutableList<PartitionSpec> specs =
        alter.partitions().collect(clause -> PartitionSpec.of(table, clause, context.settings()));
    return alter.adds() ? add(alter, table, specs) : drop(alter, table, specs);
  }

  private Applied add(
      RowStatement.AlterPartitions alter, Table table, ImmutableList<PartitionSpec> specs) {
    if (!alter.isGuarded()) {
      specs.each(spec -> spec.requireNew(alter.table().origin()));
    }
    Contents added = specs.collect(PartitionSpec::key).injectInto(table.contents(), Contents::with);
    return context.with(
        Effect.NONE, table, alter.hasLocation() ? new Contents(false, added.partitions()) : added);
  }

  /** To Spark's own catalog a clause that leaves out a column means no partition. */
  private Applied drop(
      RowStatement.AlterPartitions alter, Table table, ImmutableList<PartitionSpec> specs) {
    ImmutableList<PartitionSpec> meant =
        specs.select(spec -> spec.isWhole() || !spec.isInSparksCatalog());
    for (PartitionSpec spec : alter.isGuarded() ? Lists.immutable.<PartitionSpec>empty() : specs) {
      if (!meant.contains(spec)) {
        throw spec.notFound();
      }
      spec.requireExisting(alter.table().origin());
    }
    return context.with(
        new Effect.Truncate(table, Effect.Removal.of(meant)),
        table,
        meant
            .select(PartitionSpec::isWhole)
            .collect(PartitionSpec::key)
            .injectInto(table.contents(), Contents::without));
  }

  private Applied removing(Table table, Effect.Removal removal) {
    return new Applied(new Effect.Truncate(table, removal), context.state());
  }
}

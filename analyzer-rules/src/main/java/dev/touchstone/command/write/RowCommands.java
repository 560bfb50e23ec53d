package dev.touchstone.command.write;

import static dev.touchstone.error.Condition.PARTITIONS_NOT_FOUND;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1232;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1251;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1267;

import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.command.Context;
import dev.touchstone.command.Effect;
import dev.touchstone.command.Faults;
import dev.touchstone.command.Refusals;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.statement.PartitionValue;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.RowStatement;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.type.StructField;
import java.util.Objects;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** INSERT, TRUNCATE and the other commands that change rows and leave the catalog as it is. */
public record RowCommands(Context context) {
  public Effect apply(RowStatement statement) {
    if (statement instanceof RowStatement.Insert insert) {
      return new InsertCommand(context, insert).apply();
    }
    if (statement instanceof RowStatement.MultiInsert multi) {
      return new Effect.Several(multi.inserts().collect(this::apply));
    }
    if (statement instanceof RowStatement.Truncate truncate) {
      return truncate(truncate);
    }
    return statement instanceof RowStatement.Modify modify
        ? modify(modify)
        : alterPartitions((RowStatement.AlterPartitions) statement);
  }

  /** The partition columns that a PARTITION clause names, in the clause's order. */
  static ImmutableList<StructField> partitionColumns(
      Table table, ImmutableList<PartitionValue> partition, Context context) {
    ImmutableList<StructField> known =
        table.schema().fields().select(field -> table.partitionColumns().contains(field.name()));
    return partition.collect(
        value -> {
          StructField column = context.field(known, value.column());
          if (column == null) {
            throw Refusals.failure(
                PARTITIONS_NOT_FOUND,
                "PARTITION (" + Identifiers.quote(value.column()) + ")",
                Quote.name(table.name()),
                value.column());
          }
          return column;
        });
  }

  private Effect truncate(RowStatement.Truncate truncate) {
    Table table = context.table(truncate.table());
    if (truncate.partition().isEmpty()) {
      return new Effect.Truncate(table, Effect.Removal.EVERYTHING);
    }
    if (table.partitionColumns().isEmpty()) {
      throw Refusals.failure(_LEGACY_ERROR_TEMP_1267, Quote.name(table.name()));
    }
    if (partitionColumns(table, truncate.partition(), context).size()
        == table.partitionColumns().size()) {
      declineWithoutRows(truncate.table());
    }
    return new Effect.Truncate(table, Effect.Removal.SOME_PARTITIONS);
  }

  private Effect alterPartitions(RowStatement.AlterPartitions alter) {
    Table table = context.table(alter.table());
    if (table.partitionColumns().isEmpty()) {
      throw Refusals.failure(
          _LEGACY_ERROR_TEMP_1251,
          alter.adds() ? "ALTER TABLE ADD PARTITION" : "ALTER TABLE DROP PARTITION",
          table.name().getLast());
    }
    for (ImmutableList<PartitionValue> partition : alter.partitions()) {
      if (partitionColumns(table, partition, context).size() < table.partitionColumns().size()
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
    context.requirePlugIn(Fault.unsupported(Feature.PARTITION_CONTENTS, table.origin()));
  }

  private Effect modify(RowStatement.Modify modify) {
    if (context.at(context.locate(modify.table()), modify.table()) instanceof ViewDefinition) {
      throw Fault.unsupported(Feature.MODIFY_VIEW, modify.table().origin(), modify.verb()).raise();
    }
    Faults faults = new Faults();
    Table table = faults.attempt(() -> context.table(modify.table()));
    if (table != null) {
      modify.copy().ifPresent(copy -> faults.check(() -> context.resolve(probe(copy, table))));
    }
    modify.probes().forEach(probe -> faults.check(() -> context.resolve(probe)));
    faults.byStage().raise();
    context.requirePlugIn(
        TableLayout.needsPlugIn(Objects.requireNonNull(table).name(), modify.verb()));
    return new Effect.Truncate(Objects.requireNonNull(table), Effect.Removal.SOME_PARTITIONS);
  }

  private static Plan probe(RowStatement.Copy copy, Table target) {
    ImmutableList<Expression> names =
        target
            .schema()
            .fields()
            .collect(
                field ->
                    UnresolvedAlias.unnamed(
                        UnresolvedAttribute.of(Lists.immutable.of(field.name()), copy.star())));
    return Project.of(names, copy.source(), copy.star());
  }
}

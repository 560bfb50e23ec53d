package dev.touchstone.command.write;

import static dev.touchstone.catalog.TableFormat.Capability.LIST_PARTITIONS;
import static dev.touchstone.catalog.TableFormat.Capability.MANAGE_PARTITIONS;
import static dev.touchstone.error.Condition.FORBIDDEN_OPERATION;
import static dev.touchstone.error.Condition.INVALID_PARTITION_OPERATION__PARTITION_SCHEMA_IS_EMPTY;
import static dev.touchstone.error.Condition.NOT_SUPPORTED_COMMAND_FOR_V2_TABLE;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__ALTER_TABLE_SERDE_FOR_DATASOURCE_TABLE;
import static dev.touchstone.error.Condition.UNSUPPORTED_SHOW_CREATE_TABLE__ON_DATA_SOURCE_TABLE_WITH_AS_SERDE;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1147;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1232;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1247;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1261;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1262;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1263;

import dev.touchstone.catalog.Contents;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.command.Applied;
import dev.touchstone.command.Context;
import dev.touchstone.command.Effect;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.table.Formats;
import dev.touchstone.command.table.TableChanges;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.plan.write.PartitionValue;
import dev.touchstone.rule.write.ColumnLists;
import dev.touchstone.statement.Inspection;
import dev.touchstone.statement.PartitionStatement;
import dev.touchstone.statement.PartitionStatement.Kind;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.tree.Origin;
import java.util.Set;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.map.ImmutableMap;

/** The commands about a table's files, or those of one partition. */
public record PartitionCommands(Context context) {
  public Applied apply(PartitionStatement statement) {
    Kind kind = statement.kind();
    boolean setsSerde = kind == Kind.SET_SERDE || kind == Kind.SET_SERDE_PROPERTIES;
    if (context.existing(statement.table()) instanceof ViewDefinition view) {
      switch (kind) {
        case SHOW_SERDE ->
            Refusals.checkView(
                view.isTemporary(), Inspection.Needs.PERMANENT_VIEW, statement.table());
        case ANALYZE ->
            Refusals.checkView(view.isTemporary(), Inspection.Needs.ANALYZABLE, statement.table());
        case DESCRIBE ->
            throw Refusals.failure(
                FORBIDDEN_OPERATION,
                "DESC PARTITION",
                view.isTemporary() ? "TEMPORARY VIEW" : "VIEW",
                Quote.id(view.name().getLast()),
                "is a view, and has no partitions");
        default -> throw Refusals.notATable(statement.table(), setsSerde);
      }
      return Applied.withoutEffect(context.state());
    }
    Table table = context.table(statement.table());
    boolean isOfPartition = statement.partitions().notEmpty();
    if (isOfPartition || setsSerde) {
      context.require(
          table,
          kind == Kind.SHOW ? LIST_PARTITIONS : MANAGE_PARTITIONS,
          isOfPartition
              ? Refusals.hiddenPartitions(table)
              : Fault.resolution(
                  NOT_SUPPORTED_COMMAND_FOR_V2_TABLE,
                  Origin.NONE,
                  "ALTER TABLE ... SET [SERDE|SERDEPROPERTIES]"));
    }
    checkSerde(statement, table);
    if (!table.isStandIn()) {
      checkPartitions(statement, table);
    }
    return context.isLenient()
        ? Applied.withoutEffect(context.state())
        : carryOut(statement, table);
  }

  private Applied carryOut(PartitionStatement statement, Table table) {
    Origin origin = statement.table().origin();
    ImmutableList<PartitionSpec> specs =
        statement
            .partitions()
            .collect(clause -> PartitionSpec.of(table, clause, context.settings()));
    switch (statement.kind()) {
      case SHOW, SHOW_SERDE -> {}
      case ANALYZE, DESCRIBE, SET_SERDE_PROPERTIES ->
          specs.reject(spec -> spec.values().isEmpty()).each(spec -> spec.requireExisting(origin));
      case RENAME -> {
        return rename(specs.getFirst(), specs.getLast(), origin);
      }
      case LOAD_DATA, SET_LOCATION, SET_SERDE ->
          throw Fault.unsupported(Feature.TABLE_FILES, origin).raise();
    }
    return statement.options().isEmpty() || specs.notEmpty()
        ? Applied.withoutEffect(context.state())
        : setOptions(table, statement.options());
  }

  /** The files that are there are read with the new options, which matters if they hold text. */
  private Applied setOptions(Table table, ImmutableMap<String, String> options) {
    Table changed = TableChanges.withProperties(table, TableLayout.ofOptions(options));
    return context.with(
        Effect.NONE,
        changed,
        Formats.isColumnar(table.provider()) ? table.contents() : Contents.UNKNOWN);
  }

  private Applied rename(PartitionSpec from, PartitionSpec to, Origin origin) {
    from.requireExisting(origin);
    to.requireNew(origin);
    Table table = from.table();
    return context.with(
        new Effect.RenamePartition(from, to),
        table,
        table.contents().without(from.key()).with(to.key()));
  }

  private void checkSerde(PartitionStatement statement, Table table) {
    Quote name = Quote.name(table.name());
    Fault refusal =
        switch (statement.kind()) {
          case LOAD_DATA -> Fault.resolution(_LEGACY_ERROR_TEMP_1261, Origin.NONE, name);
          case SHOW_SERDE ->
              Fault.resolution(
                  UNSUPPORTED_SHOW_CREATE_TABLE__ON_DATA_SOURCE_TABLE_WITH_AS_SERDE,
                  Origin.NONE,
                  name);
          case SET_SERDE, SET_SERDE_PROPERTIES -> {
            if (statement.partitions().notEmpty()) {
              yield Fault.resolution(_LEGACY_ERROR_TEMP_1247, Origin.NONE);
            }
            yield statement.kind() == Kind.SET_SERDE
                ? Fault.resolution(
                    UNSUPPORTED_FEATURE__ALTER_TABLE_SERDE_FOR_DATASOURCE_TABLE, Origin.NONE, name)
                : null;
          }
          default -> null;
        };
    if (refusal != null) {
      context.require(table, TableFormat.Capability.USE_SERDE, refusal);
    }
  }

  private void requireLeadingValues(Table table, ImmutableList<PartitionValue> partition) {
    Set<String> fixed =
        new ColumnLists(context.settings()).staticPartition(table, partition).keySet();
    if (!table.partitionColumns().take(fixed.size()).allSatisfy(fixed::contains)) {
      throw Refusals.failure(_LEGACY_ERROR_TEMP_1147, table.partitionColumns());
    }
  }

  private void checkPartitions(PartitionStatement statement, Table table) {
    Kind kind = statement.kind();
    ImmutableList<String> all = table.partitionColumns();
    Quote name = Quote.name(table.name());
    if (kind == Kind.LOAD_DATA && all.notEmpty() && statement.partitions().isEmpty()) {
      throw Refusals.failure(_LEGACY_ERROR_TEMP_1262, name);
    }
    if (kind == Kind.SHOW && all.isEmpty()) {
      throw Refusals.failure(INVALID_PARTITION_OPERATION__PARTITION_SCHEMA_IS_EMPTY, name);
    }
    for (ImmutableList<PartitionValue> partition : statement.partitions()) {
      int named = new ColumnLists(context.settings()).partitionColumns(table, partition).size();
      if (kind == Kind.ANALYZE) {
        requireLeadingValues(table, partition);
      }
      if (named < all.size() && kind != Kind.SHOW && kind != Kind.ANALYZE) {
        throw kind == Kind.LOAD_DATA
            ? Refusals.failure(_LEGACY_ERROR_TEMP_1263, name, named, all.size())
            : Refusals.failure(
                _LEGACY_ERROR_TEMP_1232,
                partition.collect(PartitionValue::column),
                all,
                Quote.id(table.name()));
      }
    }
  }
}

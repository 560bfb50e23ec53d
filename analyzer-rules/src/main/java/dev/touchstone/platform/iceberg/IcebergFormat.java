package dev.touchstone.platform.iceberg;

import static dev.touchstone.catalog.TableFormat.Capability.ALTER_COLUMNS;
import static dev.touchstone.catalog.TableFormat.Capability.BE_EXTERNAL_ANYWHERE;
import static dev.touchstone.catalog.TableFormat.Capability.CHANGE_ROWS;
import static dev.touchstone.catalog.TableFormat.Capability.COMPUTE_STATISTICS;
import static dev.touchstone.catalog.TableFormat.Capability.DECLARE_CONSTRAINTS;
import static dev.touchstone.catalog.TableFormat.Capability.GENERATE_COLUMNS;
import static dev.touchstone.catalog.TableFormat.Capability.KEEP_COLUMN_ORDER;
import static dev.touchstone.catalog.TableFormat.Capability.KEEP_NOT_NULL;
import static dev.touchstone.catalog.TableFormat.Capability.OVERWRITE_WHAT_IS_READ;
import static dev.touchstone.catalog.TableFormat.Capability.PARTITION_BY_EVERY_COLUMN;
import static dev.touchstone.catalog.TableFormat.Capability.PARTITION_BY_TRANSFORM;
import static dev.touchstone.catalog.TableFormat.Capability.REPLACE_TABLE;
import static dev.touchstone.catalog.TableFormat.Capability.TRAVEL_IN_TIME;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_2045;

import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.command.Context;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.table.ColumnUses;
import dev.touchstone.command.table.FieldPaths;
import dev.touchstone.command.table.TableRules;
import dev.touchstone.config.Holes;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.FaultException;
import dev.touchstone.platform.form.Signatures;
import dev.touchstone.rule.write.WriteRules;
import dev.touchstone.statement.ColumnPosition;
import dev.touchstone.statement.ColumnStatement;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.TableChange;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.map.ImmutableMap;

/** What an Iceberg table can do and hold. */
final class IcebergFormat extends TableFormat implements TableRules, WriteRules.Owner {
  private static final WriteRules WRITE_RULES = new IcebergWrites();

  static final String IDENTIFIER = "identifier";
  private static final String METRICS = "write.metadata.metrics.column.";
  private static final String VERSION = "format-version";

  private final boolean isExact;

  /** If it is not exact, it allows the definitions that some other build of Iceberg does. */
  IcebergFormat(boolean isExact) {
    super(capabilities(isExact), true);
    this.isExact = isExact;
  }

  private static Set<Capability> capabilities(boolean isExact) {
    Set<Capability> all =
        EnumSet.of(
            ALTER_COLUMNS,
            BE_EXTERNAL_ANYWHERE,
            CHANGE_ROWS,
            KEEP_COLUMN_ORDER,
            KEEP_NOT_NULL,
            OVERWRITE_WHAT_IS_READ,
            PARTITION_BY_EVERY_COLUMN,
            PARTITION_BY_TRANSFORM,
            REPLACE_TABLE,
            TRAVEL_IN_TIME);
    if (!isExact) {
      all.addAll(List.of(COMPUTE_STATISTICS, DECLARE_CONSTRAINTS, GENERATE_COLUMNS));
    }
    return all;
  }

  @Override
  public WriteRules writeRules() {
    return WRITE_RULES;
  }

  @Override
  public ImmutableList<StructField> hiddenColumns(Table table, Settings settings) {
    String lineage =
        table.property(VERSION).matches("[12]?")
            ? ""
            : ", _row_id BIGINT, _last_updated_sequence_number BIGINT";
    return Signatures.columns("_file STRING, _pos BIGINT, _spec_id INT, _deleted BOOLEAN" + lineage)
        .newWith(new StructField("_partition", PartitionFields.type(table), true));
  }

  @Override
  public Table created(Table table, TableLayout layout, Context context) {
    if (isExact && layout.clusterColumns().notEmpty()) {
      throw refusal(table, "CLUSTER BY");
    }
    if (isExact && layout.sortColumns().notEmpty()) {
      throw refusal(table, "SORTED BY");
    }
    checkProperties(table, layout.properties(), context);
    return new PartitionFields(context).created(table, layout);
  }

  /** It has no small integers, and no lengths of strings. */
  @Override
  public Table kept(Table table, Context context) {
    if (isExact && table.defaults().notEmpty()) {
      throw refusal(table, "column default value");
    }
    DataType schema =
        FieldPaths.mapLeaves(
            table.schema(),
            type -> {
              if (type instanceof IntervalType
                  || ((type.isVoid() || type.isVariant())
                      && isExact
                      && table.property(VERSION).matches("[12]?"))) {
                throw refusal(table, "the type " + type.sql());
              }
              return type == AtomicType.BYTE || type == AtomicType.SHORT
                  ? AtomicType.INT
                  : type.withoutCharTypes();
            });
    return table.withColumns(((StructType) schema).fields(), table.defaults());
  }

  @Override
  public void check(Statement command, Table table, Context context) {
    if (command instanceof ColumnStatement change) {
      checkColumns(change, table, context);
    }
    if (command instanceof TableChange.SetProperties set) {
      checkProperties(table, set.properties(), context);
    }
    if (!isExact) {
      return;
    }
    new FieldPaths(context).refuseNotNull(command, table);
    if (command instanceof ColumnStatement.Alter alter
        && alter.changes().anySatisfy(ColumnStatement.Change::dropsDefault)) {
      throw refusal(table, "column default value");
    }
    if (command instanceof TableChange.Cluster) {
      throw refusal(table, "CLUSTER BY");
    }
    if (command instanceof ColumnStatement.Add add
        && add.columns().anySatisfy(column -> !column.definition().field().nullable())) {
      throw Refusals.failure(_LEGACY_ERROR_TEMP_2045, "A new column cannot be NOT NULL.");
    }
  }

  @Override
  public boolean canRetype(Table table, DataType from, DataType to) {
    if (from instanceof DecimalType narrow && to instanceof DecimalType wide) {
      return narrow.scale() == wide.scale() && narrow.precision() <= wide.precision();
    }
    return (from == AtomicType.INT && to == AtomicType.LONG)
        || (from == AtomicType.FLOAT && to == AtomicType.DOUBLE);
  }

  private static void checkProperties(
      Table table, ImmutableMap<String, String> given, Context context) {
    String version = given.getIfAbsentValue(VERSION, "");
    String before = table.property(VERSION).isEmpty() ? "2" : table.property(VERSION);
    if (!version.isEmpty()
        && !Holes.occurIn(version + before)
        && (!version.matches("[1-4]") || version.compareTo(before) < 0)) {
      throw refusal(table, VERSION + " " + version + ", which is none or an earlier one");
    }
    if (!table.property(PartitionFields.ARE_NOTED).isEmpty() && given.containsKey("sort-order")) {
      throw refusal(table, "the property sort-order. Use WRITE ORDERED BY");
    }
    for (String key :
        given
            .keysView()
            .select(key -> key.startsWith(METRICS) && !given.get(key).isEmpty())
            .toSortedList()) {
      new FieldPaths(context)
          .field(
              table.schema().fields(),
              Lists.immutable.of(key.substring(METRICS.length()).split("[.]", -1)),
              Origin.NONE);
    }
  }

  private static void checkColumns(ColumnStatement command, Table table, Context context) {
    if (command instanceof ColumnStatement.Add add) {
      add.columns().each(column -> refuseInMapKey(column.name().parts(), table, context));
    } else if (command instanceof ColumnStatement.Drop drop) {
      for (ImmutableList<String> path : drop.paths()) {
        refuseInMapKey(path, table, context);
        String user = ColumnUses.usersOf(table, path).getFirst();
        if (user != null) {
          throw refusal(
              table,
              "dropping "
                  + Identifiers.dotted(path)
                  + ", which its "
                  + user.replace('.', ' ')
                  + " needs");
        }
      }
    } else if (command instanceof ColumnStatement.Alter alter) {
      for (ColumnStatement.Change change : alter.changes()) {
        refuseInMapKey(change.path(), table, context);
        if (change.nullable().orElse(false) && ColumnUses.has(table, IDENTIFIER, change.path())) {
          throw refusal(table, "an identifier field that may be NULL");
        }
        if (change
            .position()
            .flatMap(ColumnPosition::after)
            .filter(change.path().getLast()::equalsIgnoreCase)
            .isPresent()) {
          throw refusal(table, "moving a column after itself");
        }
      }
    }
  }

  private static void refuseInMapKey(ImmutableList<String> path, Table table, Context context) {
    for (int i = 1; i < path.size(); i++) {
      StructField owner = new FieldPaths(context).find(table.schema().fields(), path.take(i));
      if (owner != null && owner.type() instanceof MapType && path.get(i).equalsIgnoreCase("key")) {
        throw refusal(table, "a change to the key of a map");
      }
    }
  }

  /** Iceberg's own errors have no condition, so they get Spark's for what a table cannot do. */
  static FaultException refusal(Table table, String operation) {
    return TableLayout.needsPlugIn(table.name(), operation).raise();
  }
}

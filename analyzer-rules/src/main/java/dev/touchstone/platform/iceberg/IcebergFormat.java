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
import dev.touchstone.command.table.FieldPaths;
import dev.touchstone.command.table.TableRules;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.FaultException;
import dev.touchstone.platform.form.Signatures;
import dev.touchstone.rule.write.WriteRules;
import dev.touchstone.statement.ColumnStatement;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.TableChange;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.collections.api.list.ImmutableList;

/** What an Iceberg table can do and hold. */
final class IcebergFormat extends TableFormat implements TableRules, WriteRules.Owner {
  private static final WriteRules WRITE_RULES = new IcebergWrites();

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
        table.property("format-version").matches("[12]?")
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
    return PartitionFields.of(layout)
        .injectInto(
            table,
            (so, transform) -> new PartitionFields(context).add(so, transform, Optional.empty()));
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
                      && table.property("format-version").matches("[12]?"))) {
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

  /** Iceberg's own errors have no condition, so they get Spark's for what a table cannot do. */
  static FaultException refusal(Table table, String operation) {
    return TableLayout.needsPlugIn(table.name(), operation).raise();
  }
}

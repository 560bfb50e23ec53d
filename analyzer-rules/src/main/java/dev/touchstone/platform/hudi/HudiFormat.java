package dev.touchstone.platform.hudi;

import static dev.touchstone.catalog.TableFormat.Capability.ALTER_COLUMNS;
import static dev.touchstone.catalog.TableFormat.Capability.BE_EXTERNAL_ANYWHERE;
import static dev.touchstone.catalog.TableFormat.Capability.CHANGE_ROWS;
import static dev.touchstone.catalog.TableFormat.Capability.COMPUTE_STATISTICS;
import static dev.touchstone.catalog.TableFormat.Capability.LIST_PARTITIONS;
import static dev.touchstone.catalog.TableFormat.Capability.MANAGE_PARTITIONS;
import static dev.touchstone.catalog.TableFormat.Capability.OVERWRITE_WHAT_IS_READ;
import static dev.touchstone.catalog.TableFormat.Capability.REPLACE_TABLE;
import static dev.touchstone.catalog.TableFormat.Capability.TRAVEL_IN_TIME;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_2045;

import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.command.Context;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.table.FieldPaths;
import dev.touchstone.command.table.TableRules;
import dev.touchstone.config.Holes;
import dev.touchstone.config.Settings;
import dev.touchstone.platform.form.Signatures;
import dev.touchstone.rule.write.WriteRules;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.StructField;
import java.util.EnumSet;
import java.util.List;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** What a Hudi table can do and hold. */
final class HudiFormat extends TableFormat implements TableRules, WriteRules.Owner {
  /** The properties that list columns. */
  private static final List<String> OF_COLUMNS =
      List.of(
          "primaryKey",
          "preCombineField",
          "orderingFields",
          "hoodie.datasource.write.recordkey.field",
          "hoodie.datasource.write.precombine.field");

  private static final WriteRules WRITE_RULES =
      new WriteRules() {
        @Override
        protected boolean castsOnInsert() {
          return true;
        }
      };

  HudiFormat() {
    super(
        EnumSet.of(
            ALTER_COLUMNS,
            BE_EXTERNAL_ANYWHERE,
            CHANGE_ROWS,
            COMPUTE_STATISTICS,
            LIST_PARTITIONS,
            MANAGE_PARTITIONS,
            OVERWRITE_WHAT_IS_READ,
            REPLACE_TABLE,
            TRAVEL_IN_TIME),
        true);
  }

  @Override
  public WriteRules writeRules() {
    return WRITE_RULES;
  }

  /** Hudi's star has them too, but its writes leave them out again. */
  @Override
  public ImmutableList<StructField> hiddenColumns(Table table, Settings settings) {
    return Signatures.columns(
        "_hoodie_commit_time STRING, _hoodie_commit_seqno STRING, _hoodie_record_key STRING, _hoodie_partition_path STRING, _hoodie_file_name STRING");
  }

  @Override
  public Table created(Table table, TableLayout layout, Context context) {
    for (String key : OF_COLUMNS) {
      for (String column : table.property(key).strip().split("\\s*,\\s*", -1)) {
        if (!column.isEmpty() && !Holes.occurIn(column)) {
          new FieldPaths(context)
              .field(
                  table.schema().fields(),
                  Lists.immutable.of(column.split("\\.", -1)),
                  Origin.NONE);
        }
      }
    }
    if (!table.property("type").matches("(?i)|cow|mor|\\$.*")) {
      throw Refusals.failure(_LEGACY_ERROR_TEMP_2045, "The type of a Hudi table is cow or mor.");
    }
    return table;
  }
}

package dev.touchstone.platform.hive;

import static dev.touchstone.catalog.TableFormat.Capability.GENERATE_COLUMNS;
import static dev.touchstone.catalog.TableFormat.Capability.KEEP_COLUMN_ORDER;
import static dev.touchstone.catalog.TableFormat.Capability.KEEP_NOT_NULL;
import static dev.touchstone.catalog.TableFormat.Capability.PARTITION_BY_EVERY_COLUMN;
import static dev.touchstone.catalog.TableFormat.Capability.PARTITION_BY_TRANSFORM;
import static dev.touchstone.catalog.TableFormat.Capability.TRAVEL_IN_TIME;

import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.command.Context;
import dev.touchstone.command.table.TableRules;
import dev.touchstone.config.ConfigEntry;
import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Platform;
import dev.touchstone.function.Family;
import dev.touchstone.function.FunctionTable;
import dev.touchstone.platform.form.Signatures;
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.type.StructField;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * Hive itself: every table is its own and may be transactional, and values are cast as freely as in
 * an early Spark.
 */
public final class HiveQl extends TableFormat
    implements TableFormat.Source, TableRules, FunctionTable.Extension {
  public static final List<Platform> PARTS = List.of(new HiveQl(), new HiveQlStatements());

  private static final class Functions extends Signatures {
    @Override
    protected void declare() {
      scalars(
          """
          field | any any* | int
          in_file | string string | boolean
          logged_in_user | | string
          mask_hash | any | string
          mask_first_n mask_last_n mask_show_first_n mask_show_last_n | any any?* | first
          sort_array_by | any string* | first
          surrogate_key | int? int? | bigint
          """);
    }
  }

  private HiveQl() {
    super(
        EnumSet.complementOf(
            EnumSet.of(
                GENERATE_COLUMNS,
                KEEP_COLUMN_ORDER,
                KEEP_NOT_NULL,
                PARTITION_BY_EVERY_COLUMN,
                PARTITION_BY_TRANSFORM,
                TRAVEL_IN_TIME)),
        true);
  }

  @Override
  public Map<ConfigEntry<?>, Object> defaults() {
    return Map.of(
        SqlConf.ANSI_ENABLED,
        false,
        SqlConf.STORE_ASSIGNMENT_POLICY,
        SqlConf.StoreAssignmentPolicy.LEGACY);
  }

  @Override
  public @Nullable TableFormat format(String catalog, String provider) {
    return provider.equals(Hive.PROVIDER) ? this : null;
  }

  @Override
  public String defaultProvider(String catalog, Settings settings) {
    return Hive.PROVIDER;
  }

  @Override
  public ImmutableList<ColumnDefinition> columns(
      ImmutableList<ColumnDefinition> declared, TableLayout layout, Context context) {
    return Hive.FORMAT.columns(declared, layout, context);
  }

  @Override
  public ImmutableList<StructField> hiddenColumns(Table table, Settings settings) {
    return Signatures.columns(
        "input__file__name STRING, block__offset__inside__file BIGINT, row__id STRUCT<writeid BIGINT, bucketid INT, rowid BIGINT>");
  }

  @Override
  public List<Family> families() {
    return List.of(new Functions());
  }
}

package dev.touchstone.platform;

import static dev.touchstone.catalog.TableFormat.Capability.KEEP_COLUMN_ORDER;
import static dev.touchstone.catalog.TableFormat.Capability.KEEP_NOT_NULL;
import static dev.touchstone.catalog.TableFormat.Capability.PARTITION_BY_EVERY_COLUMN;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.command.Context;
import dev.touchstone.command.table.Formats;
import dev.touchstone.command.table.TableRules;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.platform.databricks.Databricks;
import dev.touchstone.platform.hive.Hive;
import dev.touchstone.platform.iceberg.Iceberg;
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.type.StructField;
import java.util.EnumSet;
import java.util.Set;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * Stands first where no platform is named. A table that is declared as Spark's or Hive's may then
 * be served by any of them, so it can do what one of them can.
 */
enum Unnamed implements TableFormat.Source {
  INSTANCE;

  private static final Set<String> STATED = Set.of("delta", "hudi", Databricks.FILES);
  private static final TableFormat OF_SESSION =
      new Unstated(EnumSet.of(KEEP_NOT_NULL, KEEP_COLUMN_ORDER, PARTITION_BY_EVERY_COLUMN));
  private static final TableFormat OF_OTHER_CATALOG = new Unstated(EnumSet.of(KEEP_NOT_NULL));

  private static final class Unstated extends TableFormat implements TableRules {
    Unstated(EnumSet<Capability> lacking) {
      super(EnumSet.complementOf(lacking), false);
    }

    @Override
    public ImmutableList<ColumnDefinition> columns(
        ImmutableList<ColumnDefinition> declared, TableLayout layout, Context context) {
      return Hive.FORMAT.columns(declared, layout, context);
    }

    @Override
    public ImmutableList<StructField> hiddenColumns(Table table, Settings settings) {
      ImmutableList<StructField> ofFiles = Databricks.FORMAT.hiddenColumns(table, settings);
      return this == OF_SESSION
          ? ofFiles
          : ofFiles.newWithAll(Iceberg.ANY_BUILD.hiddenColumns(table, settings));
    }
  }

  @Override
  public @Nullable TableFormat format(String catalog, String provider) {
    if (provider.equals("iceberg")) {
      return Iceberg.ANY_BUILD;
    }
    if (STATED.contains(provider)) {
      return null;
    }
    return catalog.equals(Catalog.SESSION_CATALOG) ? OF_SESSION : OF_OTHER_CATALOG;
  }

  @Override
  public String defaultProvider(String catalog, Settings settings) {
    return Formats.ofSpark(settings);
  }
}

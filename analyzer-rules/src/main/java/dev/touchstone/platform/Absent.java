package dev.touchstone.platform;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.command.Context;
import dev.touchstone.command.table.Formats;
import dev.touchstone.command.table.TableRules;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.statement.TableLayout;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Is asked last, and so refuses to make a table for a platform that the session does not have. */
enum Absent implements TableFormat.Source {
  INSTANCE;

  private static final Set<String> OF_PLATFORMS = Set.of("hive", "delta", "iceberg", "hudi");

  /** A table that a catalog brings along can still be used. */
  private static final class Missing extends TableFormat implements TableRules {
    Missing() {
      super(EnumSet.allOf(Capability.class), false);
    }

    @Override
    public Table created(Table table, TableLayout layout, Context context) {
      throw Formats.notInstalled(table.provider());
    }
  }

  @Override
  public @Nullable TableFormat format(String catalog, String provider) {
    if (OF_PLATFORMS.contains(provider)) {
      return new Missing();
    }
    return catalog.equals(Catalog.SESSION_CATALOG) ? null : TableFormat.UNKNOWN;
  }
}

package dev.touchstone.platform.iceberg;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Platform;
import dev.touchstone.function.Family;
import dev.touchstone.function.FunctionTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Iceberg's format and functions. Any catalog but Spark's own is taken for one of Iceberg's. */
public final class Iceberg implements TableFormat.Source, FunctionTable.Extension {
  /** For a session that does not say whose Iceberg it has. */
  public static final TableFormat ANY_BUILD = new IcebergFormat(false);

  public static final List<Platform> PARTS =
      List.of(new Iceberg(), new IcebergStatements(), new MetadataTables());

  private static final TableFormat FORMAT = new IcebergFormat(true);
  private static final String PROVIDER = "iceberg";

  private Iceberg() {}

  @Override
  public @Nullable TableFormat format(String catalog, String provider) {
    // Its own catalog passes over STORED AS.
    return provider.equals(PROVIDER)
            || (provider.equals("hive") && !catalog.equals(Catalog.SESSION_CATALOG))
        ? FORMAT
        : null;
  }

  @Override
  public @Nullable String defaultProvider(String catalog, Settings settings) {
    return catalog.equals(Catalog.SESSION_CATALOG) ? null : PROVIDER;
  }

  @Override
  public List<Family> families() {
    return List.of(new IcebergFunctions());
  }
}

package dev.touchstone.platform.hive;

import dev.touchstone.catalog.TableFormat;
import dev.touchstone.config.dialect.Platform;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spark's grammar has Hive's statements already, so the platform adds only a format. */
public final class Hive implements TableFormat.Source {
  public static final HiveFormat FORMAT = new HiveFormat();
  public static final List<Platform> PARTS = List.of(new Hive());

  static final String PROVIDER = "hive";

  private Hive() {}

  @Override
  public @Nullable TableFormat format(String catalog, String provider) {
    return provider.equals(PROVIDER) ? FORMAT : null;
  }
}

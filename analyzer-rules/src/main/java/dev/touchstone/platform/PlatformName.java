package dev.touchstone.platform;

import dev.touchstone.config.dialect.Platform;
import dev.touchstone.platform.databricks.Databricks;
import dev.touchstone.platform.databricks.EarlySyntax;
import dev.touchstone.platform.delta.Delta;
import dev.touchstone.platform.hive.Hive;
import dev.touchstone.platform.hive.HiveQl;
import dev.touchstone.platform.hudi.Hudi;
import dev.touchstone.platform.iceberg.Iceberg;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The platforms that a lenient session can be held to. */
public enum PlatformName {
  /** Spark alone. */
  SPARK,
  /** Spark with Hive support. */
  HIVE,
  /** Hive's own language, much of which Spark refuses. It counts only where it is named. */
  HIVEQL,
  DELTA,
  ICEBERG,
  HUDI,
  /** It has Delta and Hive. */
  DATABRICKS;

  /** The platform of a name, in any case. */
  public static Optional<PlatformName> named(String name) {
    return Arrays.stream(values())
        .filter(platform -> platform.name().equalsIgnoreCase(name))
        .findFirst();
  }

  /**
   * What the platforms add to a dialect, in the order in which they are asked; of all if none is
   * named.
   */
  public static List<Platform> parts(Set<PlatformName> named) {
    Set<PlatformName> present =
        named.isEmpty() ? EnumSet.complementOf(EnumSet.of(HIVEQL)) : EnumSet.copyOf(named);
    if (present.contains(DATABRICKS)) {
      present.addAll(List.of(DELTA, HIVE));
    }
    List<Platform> parts = new ArrayList<>();
    if (named.isEmpty()) {
      parts.add(Unnamed.INSTANCE);
    }
    for (PlatformName platform : List.of(HUDI, ICEBERG, DATABRICKS, DELTA, HIVEQL, HIVE)) {
      if (present.contains(platform)) {
        parts.addAll(platform.own());
      }
    }
    if (named.contains(DATABRICKS)) {
      parts.add(EarlySyntax.INSTANCE);
    }
    parts.add(Fallback.INSTANCE);
    return parts;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  private List<Platform> own() {
    return switch (this) {
      case SPARK -> List.of();
      case HIVE -> Hive.PARTS;
      case HIVEQL -> HiveQl.PARTS;
      case DELTA -> Delta.PARTS;
      case ICEBERG -> Iceberg.PARTS;
      case HUDI -> Hudi.PARTS;
      case DATABRICKS -> Databricks.PARTS;
    };
  }
}

package dev.touchstone.catalog;

import java.util.Set;

/** What the tables of one kind can do. Rules ask for a capability, and never test a name. */
public enum TableFormat {
  /** Spark's own tables, and Hive's. */
  FILES,
  DELTA(Capability.KEEP_COLUMN_ORDER),
  ICEBERG(Capability.KEEP_COLUMN_ORDER, Capability.PARTITION_BY_EVERY_COLUMN),
  /** Any other table of a plug-in's catalog. */
  OTHER(Capability.KEEP_COLUMN_ORDER, Capability.PARTITION_BY_EVERY_COLUMN);

  /** One thing that a table can do. */
  public enum Capability {
    /** Partition columns stay where they were declared, and a new column goes where it is told. */
    KEEP_COLUMN_ORDER,
    PARTITION_BY_EVERY_COLUMN
  }

  @SuppressWarnings("ImmutableEnumChecker") // Set.of gives an immutable set.
  private final Set<Capability> capabilities;

  TableFormat(Capability... capabilities) {
    this.capabilities = Set.of(capabilities);
  }

  /**
   * The format of a table.
   *
   * @param provider the name after USING, in lower case
   */
  public static TableFormat of(String catalog, String provider) {
    return switch (provider) {
      case "delta" -> DELTA;
      case "iceberg" -> ICEBERG;
      case "hive", "hudi" -> FILES;
      default -> catalog.equals(Catalog.SESSION_CATALOG) ? FILES : OTHER;
    };
  }

  public boolean can(Capability capability) {
    return capabilities.contains(capability);
  }
}

package dev.touchstone.catalog;

import java.util.Set;

/** What the tables of one kind can do. Rules ask for a capability, and never test a name. */
public enum TableFormat {
  /** Spark's own tables. */
  FILES,
  /**
   * Declared as one of Spark's or Hive's, in a session whose plug-ins may serve it in their place.
   */
  UNSTATED(Capability.ALTER_COLUMNS, Capability.CHANGE_ROWS),
  DELTA(Capability.ALTER_COLUMNS, Capability.CHANGE_ROWS, Capability.KEEP_COLUMN_ORDER),
  ICEBERG(Capability.values()),
  /** Any other table of a plug-in's catalog. */
  OTHER(Capability.values());

  /** One thing that a table can do. */
  public enum Capability {
    /** Columns can be dropped, renamed, moved, retyped and made NOT NULL. */
    ALTER_COLUMNS,
    /**
     * UPDATE, DELETE, MERGE, and an INSERT that replaces what it reads or any part of the table.
     */
    CHANGE_ROWS,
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

  /**
   * The format that serves a table. A catalog without plug-ins takes each for one of Spark's own.
   */
  public static TableFormat serving(Table table, Catalog catalog) {
    if (!catalog.isLenient()) {
      return FILES;
    }
    return table.format() == FILES ? UNSTATED : table.format();
  }

  public boolean can(Capability capability) {
    return capabilities.contains(capability);
  }
}

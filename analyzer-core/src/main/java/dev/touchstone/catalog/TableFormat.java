package dev.touchstone.catalog;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Platform;
import dev.touchstone.type.StructField;
import java.util.EnumSet;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * What the tables of one kind can do. Rules ask for a capability, and never test a name. A platform
 * adds its format as a subclass.
 */
public class TableFormat {
  /** One thing that a table can do. */
  public enum Capability {
    /** Columns and their fields can be dropped, renamed, moved, retyped and made NOT NULL. */
    ALTER_COLUMNS,
    /** EXTERNAL needs no LOCATION. */
    BE_EXTERNAL_ANYWHERE,
    /** UPDATE, DELETE, MERGE, and an INSERT that replaces any part of the table. */
    CHANGE_ROWS,
    COMPUTE_STATISTICS,
    DECLARE_CONSTRAINTS,
    GENERATE_COLUMNS,
    /** Partition columns stay where they were declared, and a new column goes where it is told. */
    KEEP_COLUMN_ORDER,
    KEEP_NOT_NULL,
    LIST_PARTITIONS,
    /** Commands add, drop, rename and repair partitions. */
    MANAGE_PARTITIONS,
    OVERWRITE_WHAT_IS_READ,
    PARTITION_BY_EVERY_COLUMN,
    PARTITION_BY_TRANSFORM,
    REPLACE_TABLE,
    TRAVEL_IN_TIME,
    /** Its files are read through a class that it names, and can be loaded as they are. */
    USE_SERDE,
  }

  /** A platform that serves tables. The first that answers decides. */
  public interface Source extends Platform {
    /** The format of the tables in a catalog with this name after USING, in lower case. */
    @Nullable TableFormat format(String catalog, String provider);

    /** Whether a setting lets every write add the columns that a table of the format lacks. */
    default boolean evolves(TableFormat format, Settings settings) {
      return false;
    }

    /** What a table without USING is made as. */
    default @Nullable String defaultProvider(String catalog, Settings settings) {
      return null;
    }
  }

  /** Spark's own tables. */
  public static final TableFormat FILES =
      new TableFormat(
          EnumSet.of(
              Capability.COMPUTE_STATISTICS,
              Capability.LIST_PARTITIONS,
              Capability.MANAGE_PARTITIONS),
          true) {
        @Override
        public ImmutableList<StructField> hiddenColumns(Table table, Settings settings) {
          return FileMetadata.of(table.provider());
        }
      };

  /** Of a table that may have any format. */
  public static final TableFormat UNKNOWN =
      new TableFormat(EnumSet.complementOf(EnumSet.of(Capability.KEEP_NOT_NULL)), false);

  private final Set<Capability> capabilities;
  private final boolean isKnown;

  protected TableFormat(Set<Capability> capabilities, boolean isKnown) {
    this.capabilities = capabilities;
    this.isKnown = isKnown;
  }

  /** A format that can do what another can. */
  protected TableFormat(TableFormat like) {
    this(like.capabilities, like.isKnown);
  }

  public static TableFormat of(Table table, Settings settings) {
    return table.isStandIn() ? UNKNOWN : of(table.name().getFirst(), table.provider(), settings);
  }

  /** Without platforms, every table is taken for one of Spark's own. */
  public static TableFormat of(String catalog, String provider, Settings settings) {
    for (Source source : settings.dialect().platforms(Source.class)) {
      TableFormat format = source.format(catalog, provider);
      if (format != null) {
        return format;
      }
    }
    return FILES;
  }

  public final boolean can(Capability capability) {
    return capabilities.contains(capability);
  }

  /** Whether every write may add columns. */
  public final boolean evolves(Settings settings) {
    return settings.dialect().platforms(Source.class).stream()
        .anyMatch(source -> source.evolves(this, settings));
  }

  /** Whether its tables are of a kind, or may be for all that is known. */
  public final boolean mayBe(Class<? extends TableFormat> kind) {
    return !isKnown || kind.isInstance(this);
  }

  /** The columns that a query can name, and that a star leaves out. */
  public ImmutableList<StructField> hiddenColumns(Table table, Settings settings) {
    return Lists.immutable.empty();
  }
}

package dev.touchstone.platform.databricks;

import dev.touchstone.catalog.Naming;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.config.dialect.Platform;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.function.Family;
import dev.touchstone.function.FunctionTable;
import dev.touchstone.platform.delta.DeltaFormat;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.StructField;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** The formats and names of Databricks, and its parts. */
public final class Databricks implements TableFormat.Source, Naming, FunctionTable.Extension {
  /** Delta with every feature that a workspace may turn on. */
  public static final TableFormat FORMAT =
      new DeltaFormat(
          EnumSet.of(
              TableFormat.Capability.COMPUTE_STATISTICS,
              TableFormat.Capability.GENERATE_COLUMNS,
              TableFormat.Capability.LIST_PARTITIONS),
          true,
          ", row_index BIGINT, row_id BIGINT, base_row_id BIGINT, row_commit_version BIGINT, default_row_commit_version BIGINT");

  /** The provider of the rows that {@code read_files} gives. */
  public static final String FILES = "cloudFiles";

  public static final List<Platform> PARTS =
      List.of(
          new Databricks(),
          new TableStatements(),
          new PipelineStatements(),
          new UnityStatements(),
          new Procedures(),
          new Readers());

  private static final TableFormat OF_FILES =
      new TableFormat(Set.of(), true) {
        @Override
        public ImmutableList<StructField> hiddenColumns(Table table, Settings settings) {
          return FORMAT
              .hiddenColumns(table, settings)
              .newWith(new StructField("_rescued_data", AtomicType.STRING, true));
        }
      };

  private Databricks() {}

  @Override
  public Set<Capability> anticipates() {
    return Set.of(Capability.FUNCTIONS_KEEP_THEIR_DATABASE);
  }

  @Override
  public @Nullable TableFormat format(String catalog, String provider) {
    return switch (provider) {
      case "delta", "iceberg" -> FORMAT;
      case FILES -> OF_FILES;
      default -> null;
    };
  }

  @Override
  public String defaultProvider(String catalog, Settings settings) {
    return settings.value(SqlConf.DEFAULT_SOURCE.key()).orElse("delta");
  }

  @Override
  public boolean isSessionCatalog(String name) {
    return name.equalsIgnoreCase("hive_metastore");
  }

  /** {@code LIVE.t} is a pipeline's own {@code t}. */
  @Override
  public @Nullable ImmutableList<String> otherName(ImmutableList<String> name) {
    return name.size() == 2 && name.getFirst().equalsIgnoreCase("live") ? name.drop(1) : null;
  }

  /** Every workspace has these tables, and their columns change with it. */
  @Override
  public @Nullable Table provided(ImmutableList<String> name, SearchPath path, Origin origin) {
    ImmutableList<String> namespace = path.persistent(name).namespace();
    if (namespace.getFirst().matches("(?i)system|samples")
        || namespace.getLast().equalsIgnoreCase("information_schema")) {
      throw Fault.unsupported(Feature.COLUMNS_FROM_SOURCE, origin).raise();
    }
    return null;
  }

  @Override
  public List<Family> families() {
    return List.of(new DatabricksFunctions(), new SpatialFunctions());
  }
}

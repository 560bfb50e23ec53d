package dev.touchstone.statement;

import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__TABLE_OPERATION;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_2096;

import dev.touchstone.catalog.TableFormat;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.plan.write.DeleteFromTable;
import dev.touchstone.plan.write.RowLevelCommand;
import dev.touchstone.tree.Origin;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.factory.Maps;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.map.ImmutableMap;
import org.eclipse.collections.impl.tuple.Tuples;

/**
 * The clauses of CREATE TABLE that say how rows are stored.
 *
 * @param provider the name after USING, or {@code hive} for STORED AS and ROW FORMAT
 * @param transforms the items of PARTITIONED BY that are no columns
 * @param bucketColumns the columns of CLUSTERED BY
 * @param sortColumns the columns of SORTED BY
 * @param clusterColumns the columns of CLUSTER BY, each with the fields that follow it
 * @param hasLocation whether LOCATION or a path among the options names files
 * @param properties those of TBLPROPERTIES, OPTIONS and SERDEPROPERTIES; STORED AS gives {@code
 *     fileFormat}
 * @param demands the clauses that not every format serves
 */
public record TableLayout(
    Optional<String> provider,
    ImmutableList<String> partitionColumns,
    ImmutableList<Transform> transforms,
    ImmutableList<String> bucketColumns,
    ImmutableList<String> sortColumns,
    ImmutableList<ImmutableList<String>> clusterColumns,
    boolean hasLocation,
    ImmutableMap<String, String> properties,
    ImmutableList<Demand> demands) {
  /**
   * Each of the OPTIONS is a property with this prefix too, since a data source sees only those.
   */
  public static final String OPTION = "option.";

  /**
   * A function of columns, such as {@code days(at)}. Of its constants, it has the whole numbers.
   */
  public record Transform(
      String name,
      ImmutableList<ImmutableList<String>> columns,
      ImmutableList<Integer> numbers,
      Origin origin) {}

  /** What a clause needs of the format, and what Spark says without that. */
  public record Demand(TableFormat.Capability capability, Fault otherwise) {}

  /** The properties that these options set. */
  public static ImmutableMap<String, String> ofOptions(ImmutableMap<String, String> options) {
    return options.newWithMapIterable(
        options.collect((key, value) -> Tuples.pair(OPTION + key, value)));
  }

  /** A format, and no other clause. */
  public static TableLayout of(String provider) {
    ImmutableList<String> none = Lists.immutable.empty();
    return new TableLayout(
        Optional.of(provider),
        none,
        Lists.immutable.empty(),
        none,
        none,
        Lists.immutable.empty(),
        false,
        Maps.immutable.empty(),
        Lists.immutable.empty());
  }

  public TableLayout withProvider(String name) {
    return new TableLayout(
        Optional.of(name),
        partitionColumns,
        transforms,
        bucketColumns,
        sortColumns,
        clusterColumns,
        hasLocation,
        properties,
        demands);
  }

  /** What Spark's own catalog says to a feature that it leaves to plug-ins. */
  public static Fault needsPlugIn(ImmutableList<String> table, String feature) {
    return Fault.resolution(
        UNSUPPORTED_FEATURE__TABLE_OPERATION, Origin.NONE, Quote.name(table), feature);
  }

  /** What Spark itself says to a change of rows, once all else about it is sound. */
  public static Fault refusal(
      RowLevelCommand command, ImmutableList<String> table, Settings settings) {
    return command instanceof DeleteFromTable || settings.has(Capability.CONDITION_OF_UPDATES)
        ? needsPlugIn(table, command.operation()).in(Fault.Stage.EXECUTION)
        : Fault.execution(_LEGACY_ERROR_TEMP_2096, command.operation());
  }
}

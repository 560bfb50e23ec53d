package dev.touchstone.platform.databricks;

import dev.touchstone.catalog.Table;
import dev.touchstone.config.Holes;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.function.Property;
import dev.touchstone.parse.Parser;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.unresolved.UnresolvedTableValuedFunction;
import dev.touchstone.platform.form.Signatures;
import dev.touchstone.platform.form.TableArguments;
import dev.touchstone.rule.generator.TableFunctions;
import dev.touchstone.rule.relation.ResolveRelations;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Nodes;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.Optional;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * The functions for FROM that read files, streams and logs. Unless a call gives a schema, most have
 * columns that are not known.
 */
final class Readers implements TableFunctions {
  /** No query can spell these two. */
  static final String HISTORY = "describe history";

  static final String DETAIL = "describe detail";

  private static final Set<String> OPEN =
      Set.of(
          "ai_forecast",
          "cloud_files_state",
          "event_log",
          "read_kinesis",
          "read_pubsub",
          "read_pulsar",
          "read_state_metadata",
          "read_statestore",
          "remote_query",
          "vector_search");

  private static final String OF_HISTORY =
"""
version BIGINT, timestamp TIMESTAMP, userId STRING, userName STRING, operation STRING, operationParameters MAP<STRING, STRING>,
job STRUCT<jobId STRING, jobName STRING, jobRunId STRING, runId STRING, jobOwnerId STRING, triggerType STRING>,
notebook STRUCT<notebookId STRING>, queryHistoryStatementId STRING, clusterId STRING, readVersion BIGINT, isolationLevel STRING,
isBlindAppend BOOLEAN, operationMetrics MAP<STRING, STRING>, userMetadata STRING, engineInfo STRING""";
  private static final String OF_DETAIL =
"""
format STRING, id STRING, name STRING, description STRING, location STRING, createdAt TIMESTAMP, lastModified TIMESTAMP,
partitionColumns ARRAY<STRING>, clusteringColumns ARRAY<STRING>, numFiles BIGINT, sizeInBytes BIGINT, properties MAP<STRING, STRING>,
minReaderVersion INT, minWriterVersion INT, tableFeatures ARRAY<STRING>, statistics MAP<STRING, BIGINT>, clusterByAuto BOOLEAN""";
  private static final String OF_KAFKA =
"""
key BINARY, value BINARY, topic STRING, partition INT, offset BIGINT, timestamp TIMESTAMP, timestampType INT,
headers ARRAY<STRUCT<key STRING, value BINARY>>""";

  @Override
  public @Nullable Plan bind(String name, UnresolvedTableValuedFunction call, Scope scope) {
    if (OPEN.contains(name)) {
      throw open(call);
    }
    ImmutableList<StructField> columns =
        switch (name) {
          case "read_files", "cloud_files" -> ofFiles(call, scope.settings());
          case "read_kafka" -> Signatures.columns(OF_KAFKA);
          case "list_secrets" -> Signatures.columns("scope STRING, key STRING");
          case HISTORY, DETAIL -> {
            if (TableArguments.name(call.arguments().getFirst(), scope.settings())
                .filter(table -> !table.parts().getLast().contains("/"))
                .isPresent()) {
              TableArguments.table(call, 1, 1, scope);
            }
            yield Signatures.columns(name.equals(HISTORY) ? OF_HISTORY : OF_DETAIL);
          }
          default -> null;
        };
    if (columns == null) {
      return null;
    }
    return ResolveRelations.read(
        new Table(Lists.immutable.of(name), new StructType(columns), Databricks.FILES)
            .withUnknownRows(),
        call.origin(),
        scope);
  }

  private static ImmutableList<StructField> ofFiles(
      UnresolvedTableValuedFunction call, Settings settings) {
    String schema =
        option(call, "schema").filter(text -> !Holes.occurIn(text)).orElseThrow(() -> open(call));
    // Under any other mode the files may add columns.
    if (option(call, "schemaEvolutionMode")
            .filter(mode -> !mode.equalsIgnoreCase("none"))
            .isPresent()
        || option(call, "partitionColumns").isPresent()) {
      throw open(call);
    }
    ImmutableList<StructField> columns = parse(schema, call, settings).asNullable().fields();
    return columns.newWithAll(
        Nodes.listOf(
            option(call, "rescuedDataColumn")
                .map(rescued -> new StructField(rescued, AtomicType.STRING, true))));
  }

  /**
   * A schema that is not a list of columns may be JSON, or have a type that only Databricks reads.
   */
  private static StructType parse(
      String schema, UnresolvedTableValuedFunction call, Settings settings) {
    try {
      return Parser.schema(schema, settings);
    } catch (FaultException e) {
      throw open(call);
    }
  }

  /** An argument of that name, or an entry of the map that {@code cloud_files} takes. */
  private static Optional<String> option(UnresolvedTableValuedFunction call, String name) {
    Expression value = TableArguments.argument(call.arguments(), name, -1);
    for (Expression map : call.arguments().select(Property.MAP_CONSTRUCTOR::holdsFor)) {
      int key =
          map.children()
              .detectIndex(
                  item ->
                      TableArguments.text(item)
                          .filter(
                              text ->
                                  text.equalsIgnoreCase(name)
                                      || text.equalsIgnoreCase("cloudFiles." + name))
                          .isPresent());
      value = key % 2 == 0 ? map.children().get(key + 1) : value;
    }
    return TableArguments.text(value);
  }

  private static FaultException open(UnresolvedTableValuedFunction call) {
    return Fault.unsupported(Feature.QUERY_ON_FILES, call.origin()).raise();
  }
}

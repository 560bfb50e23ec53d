package dev.touchstone.command.write;

import static dev.touchstone.error.Condition.INVALID_PARTITION_SPEC;
import static dev.touchstone.error.Condition.PARTITIONS_ALREADY_EXIST;
import static dev.touchstone.error.Condition.PARTITIONS_NOT_FOUND;

import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.command.Refusals;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Interpreter;
import dev.touchstone.plan.write.PartitionValue;
import dev.touchstone.rule.write.ColumnLists;
import dev.touchstone.rule.write.Writes;
import dev.touchstone.scope.Ids;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.StructField;
import java.util.Objects;
import org.eclipse.collections.api.factory.Maps;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.map.ImmutableMap;
import org.eclipse.collections.api.map.MutableMap;

/**
 * The partitions of a table that a PARTITION clause means.
 *
 * @param values those that the clause gives, with their columns' types, by the declared names
 */
public record PartitionSpec(Table table, ImmutableMap<String, Literal> values, Settings settings) {
  /** Spark's name for the partition of NULL. */
  public static final String OF_NULL = "__HIVE_DEFAULT_PARTITION__";

  /** Throws if a value does not fit its column. */
  static PartitionSpec of(Table table, ImmutableList<PartitionValue> clause, Settings settings) {
    MutableMap<String, Literal> values = Maps.mutable.empty();
    ColumnLists lists = new ColumnLists(settings);
    lists
        .staticPartition(table, clause)
        .forEach(
            (name, written) -> {
              if ("".equals(written.value())) {
                throw Refusals.failure(
                    INVALID_PARTITION_SPEC, "A partition's value cannot be empty.");
              }
              StructField column = lists.column(table.schema().fields(), name, Origin.NONE);
              Expression text = Cast.implicit(written, AtomicType.STRING, settings);
              Expression value = Writes.stored(text, column, settings, new Ids());
              values.put(name, Literal.of(Interpreter.fold(value), value.dataType()));
            });
    return new PartitionSpec(table, values.toImmutable(), settings);
  }

  /** Whether it gives a value for every column, and so means one partition. */
  boolean isWhole() {
    return values.size() == table.partitionColumns().size();
  }

  /** How the catalog knows the one partition. */
  ImmutableList<String> key() {
    return table.partitionColumns().collect(this::text);
  }

  /** Whether any partition has these values. Declines if a query or a plug-in decides that. */
  boolean exists(Origin origin) {
    ImmutableList<String> columns = table.partitionColumns();
    return table
        .contents()
        .partitions()
        .filter(known -> isInSparksCatalog())
        .orElseThrow(() -> Fault.unsupported(Feature.PARTITION_CONTENTS, origin).raise())
        .anySatisfy(
            key ->
                values
                    .keysView()
                    .allSatisfy(name -> key.get(columns.indexOf(name)).equals(text(name))));
  }

  boolean isInSparksCatalog() {
    return settings.dialect().platforms(TableFormat.Source.class).isEmpty();
  }

  void requireExisting(Origin origin) {
    if (!exists(origin)) {
      throw notFound();
    }
  }

  void requireNew(Origin origin) {
    if (exists(origin)) {
      throw Refusals.failure(PARTITIONS_ALREADY_EXIST, shown(), Quote.name(table.name().drop(1)));
    }
  }

  FaultException notFound() {
    return Refusals.failure(
        PARTITIONS_NOT_FOUND,
        shown(),
        Quote.name(table.name().drop(1)),
        "The table has no " + shown() + ".");
  }

  private String shown() {
    return table
        .partitionColumns()
        .select(values::containsKey)
        .collect(name -> Identifiers.quote(name) + " = " + text(name))
        .makeString("PARTITION (", ", ", ")");
  }

  private String text(String column) {
    Literal value = Objects.requireNonNull(values.get(column));
    return Objects.toString(
        Interpreter.fold(Cast.implicit(value, AtomicType.STRING, settings)), OF_NULL);
  }
}

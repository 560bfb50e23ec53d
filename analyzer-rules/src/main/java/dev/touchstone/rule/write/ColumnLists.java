package dev.touchstone.rule.write;

import static dev.touchstone.error.Condition.COLUMN_ALREADY_EXISTS;
import static dev.touchstone.error.Condition.NON_PARTITION_COLUMN;
import static dev.touchstone.error.Condition.PARTITIONS_NOT_FOUND;
import static dev.touchstone.error.Condition.UNRESOLVED_COLUMN__WITH_SUGGESTION;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1231;

import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Literal;
import dev.touchstone.plan.write.InsertIntoStatement;
import dev.touchstone.plan.write.PartitionValue;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.StructField;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.ListIterable;
import org.jspecify.annotations.Nullable;

/** Looks up the columns that a command lists by name. */
public record ColumnLists(Settings settings) {
  public @Nullable StructField field(ListIterable<StructField> fields, String name) {
    return fields.detect(field -> settings.sameName(field.name(), name));
  }

  public StructField column(ListIterable<StructField> fields, String name, Origin origin) {
    StructField field = field(fields, name);
    if (field == null) {
      throw Fault.check(
              UNRESOLVED_COLUMN__WITH_SUGGESTION,
              origin,
              Quote.id(name),
              Quote.ids(fields.collect(StructField::name)))
          .suggesting(name, fields.collect(StructField::name))
          .raise();
    }
    return field;
  }

  public void requireDistinct(ListIterable<String> names) {
    Set<String> seen = new HashSet<>();
    for (String name : names) {
      if (!seen.add(settings.nameKey(name))) {
        throw failure(COLUMN_ALREADY_EXISTS, Quote.name(settings.nameKey(name)));
      }
    }
  }

  /** The partition columns that a PARTITION clause names, in the clause's order. */
  public ImmutableList<StructField> partitionColumns(
      Table table, ImmutableList<PartitionValue> partition) {
    ImmutableList<StructField> known =
        table.schema().fields().select(field -> table.partitionColumns().contains(field.name()));
    return partition.collect(
        value -> {
          StructField column = field(known, value.column());
          if (column == null
              && !TableFormat.of(table, settings).can(TableFormat.Capability.MANAGE_PARTITIONS)) {
            throw failure(NON_PARTITION_COLUMN, Quote.id(value.column()));
          }
          if (column == null && !settings.has(Capability.UNKNOWN_PARTITION_COLUMN_IS_NOT_FOUND)) {
            throw failure(_LEGACY_ERROR_TEMP_1231, value.column(), Quote.name(table.name()));
          }
          if (column == null) {
            throw failure(
                PARTITIONS_NOT_FOUND,
                "PARTITION (" + Identifiers.quote(value.column()) + ")",
                Quote.name(table.name()),
                value.column()
                    + " is not a partition column of "
                    + Identifiers.dotted(table.name())
                    + ".");
          }
          return column;
        });
  }

  /** The values that a PARTITION clause gives, by the declared names of their columns. */
  public Map<String, Literal> staticPartition(
      Table table, ImmutableList<PartitionValue> partition) {
    Map<String, Literal> fixed = new HashMap<>();
    partitionColumns(table, partition)
        .forEachWithIndex(
            (column, i) ->
                partition.get(i).value().ifPresent(value -> fixed.put(column.name(), value)));
    return fixed;
  }

  /** Independent checks that the table has the columns that an INSERT's clauses name. */
  public ImmutableList<Runnable> checks(InsertIntoStatement insert, Table table) {
    ImmutableList<String> names = insert.clauses().columns();
    return Lists.immutable
        .<Runnable>of(
            () -> partitionColumns(table, insert.clauses().partition()),
            () -> requireDistinct(names))
        .newWithAll(
            names.collect(name -> () -> column(table.schema().fields(), name, insert.origin())));
  }

  static FaultException failure(Condition condition, Object... arguments) {
    return Fault.resolution(condition, Origin.NONE, arguments).raise();
  }
}

package dev.touchstone.command;

import dev.touchstone.catalog.Table;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.plan.Plan;
import dev.touchstone.statement.RowStatement;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.StructField;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Checks one INSERT: its partition clause, its column list and its query. */
final class InsertCommand {
  private static final Literal NULL = Literal.of(null, AtomicType.NULL);

  private final Context context;
  private final RowStatement.Insert insert;
  private final Table table;

  InsertCommand(Context context, RowStatement.Insert insert) {
    this.context = context;
    this.insert = insert;
    this.table = target(context, insert);
  }

  Effect apply() {
    context.requireDistinct(insert.columns());
    ImmutableList<StructField> fields = table.schema().fields();
    ImmutableList<StructField> listed =
        insert.columns().collect(name -> context.column(fields, name, insert.origin()));
    Map<String, Literal> fixed = staticPartition();
    Plan query =
        resolveQuery(
            listed.notEmpty() ? listed : fields.reject(field -> fixed.containsKey(field.name())));
    if (listed.notEmpty()) {
      Writes.checkArity(table, listed.size(), query.output().size(), false);
    }
    Writes writes = new Writes(context, table, query);
    Plan rows;
    if (insert.byName()) {
      rows = writes.byName(query.output().collect(Attribute::name), fixed);
    } else {
      rows = listed.isEmpty() ? writes.byPosition(fixed) : writes.byList(insert.columns(), fixed);
    }
    checkPartition(fixed);
    return new Effect.Insert(table, rows, removal(query, fixed));
  }

  private Map<String, Literal> staticPartition() {
    Map<String, Literal> fixed = new HashMap<>();
    RowCommands.partitionColumns(table, insert.partition(), context)
        .forEachWithIndex(
            (column, i) ->
                insert
                    .partition()
                    .get(i)
                    .value()
                    .ifPresent(value -> fixed.put(column.name(), value)));
    return fixed;
  }

  private void checkPartition(Map<String, Literal> fixed) {
    ImmutableList<String> columns = table.partitionColumns();
    if (insert.partition().notEmpty() && insert.partition().size() != columns.size()) {
      context.requirePlugIn(
          Fault.resolution(
              "_LEGACY_ERROR_TEMP_1169",
              "PARTITION must name all of " + columns.makeString() + ".",
              Origin.NONE));
    }
    if (!columns.take(fixed.size()).allSatisfy(fixed::containsKey)) {
      context.requirePlugIn(
          Fault.resolution(
              "_LEGACY_ERROR_TEMP_1147",
              "Partition columns with a value must come before those without, in the order "
                  + columns.makeString()
                  + ".",
              Origin.NONE));
    }
    if (fixed.values().stream().anyMatch(value -> "".equals(value.value()))) {
      throw Refusals.failure("INVALID_PARTITION_SPEC", "A partition's value cannot be empty.");
    }
  }

  private Effect.Removal removal(Plan query, Map<String, Literal> fixed) {
    if (!insert.overwrite()) {
      return Effect.Removal.NOTHING;
    }
    boolean dynamic =
        fixed.size() < table.partitionColumns().size()
            && context
                .settings()
                .text("spark.sql.sources.partitionOverwriteMode", "static")
                .equalsIgnoreCase("dynamic");
    if (!dynamic && Reads.scans(query, table)) {
      context.requirePlugIn(
          Fault.resolution(
              "UNSUPPORTED_OVERWRITE.TABLE",
              "Spark cannot overwrite " + insert.table() + " while it reads it.",
              Origin.NONE));
    }
    return dynamic || !fixed.isEmpty() ? Effect.Removal.SOME_PARTITIONS : Effect.Removal.EVERYTHING;
  }

  private Plan resolveQuery(ImmutableList<StructField> targets) {
    if (insert.byName()) {
      return context.resolve(insert.query());
    }
    IntFunction<Expression> defaults =
        i ->
            i < targets.size() ? Defaults.valueOf(table, targets.get(i), context.settings()) : NULL;
    return new DefaultKeyword(defaults).resolve(insert.query(), context);
  }

  /** With a target that is wrong, the mistakes of the query are still worth reporting. */
  private static Table target(Context context, RowStatement.Insert insert) {
    try {
      return context.table(insert.table());
    } catch (FaultException wrongTarget) {
      try {
        new DefaultKeyword(i -> NULL).resolve(insert.query(), context);
      } catch (Rejection rejection) {
        throw new Rejection(Lists.immutable.of(wrongTarget.fault()).newWithAll(rejection.faults()));
      }
      throw wrongTarget;
    }
  }
}

package dev.touchstone.command.write;

import static dev.touchstone.error.Condition.INVALID_PARTITION_SPEC;
import static dev.touchstone.error.Condition.UNSUPPORTED_OVERWRITE__TABLE;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1147;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1169;

import dev.touchstone.catalog.Table;
import dev.touchstone.command.Context;
import dev.touchstone.command.Effect;
import dev.touchstone.command.Faults;
import dev.touchstone.command.Reads;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.table.Defaults;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.plan.Plan;
import dev.touchstone.statement.PartitionValue;
import dev.touchstone.statement.RowStatement;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.StructField;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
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
    // The query's faults come before those of the partition and the column list.
    Faults faults = new Faults();
    Plan query = faults.attempt(this::resolveQuery);
    Map<String, Literal> fixed = faults.attempt(this::staticPartition);
    faults.check(() -> context.requireDistinct(insert.columns()));
    for (String name : insert.columns()) {
      faults.check(() -> context.column(table.schema().fields(), name, insert.origin()));
    }
    faults.raise();
    return write(Objects.requireNonNull(query), Objects.requireNonNull(fixed));
  }

  private Effect write(Plan query, Map<String, Literal> fixed) {
    if (insert.columns().notEmpty()) {
      Writes.checkArity(table, insert.columns().size(), query, false);
    }
    Writes writes = new Writes(context, table, query);
    Plan rows;
    if (insert.byName()) {
      rows = writes.byName(query.output().collect(Attribute::name), fixed);
    } else {
      rows =
          insert.columns().isEmpty()
              ? writes.byPosition(fixed)
              : writes.byList(insert.columns(), fixed);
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
              _LEGACY_ERROR_TEMP_1169,
              Origin.NONE,
              Identifiers.dotted(table.name()),
              insert.partition().collect(PartitionValue::column).makeString(","),
              columns));
    }
    if (!columns.take(fixed.size()).allSatisfy(fixed::containsKey)) {
      context.requirePlugIn(Fault.resolution(_LEGACY_ERROR_TEMP_1147, Origin.NONE, columns));
    }
    if (fixed.values().stream().anyMatch(value -> "".equals(value.value()))) {
      throw Refusals.failure(INVALID_PARTITION_SPEC, "A partition's value cannot be empty.");
    }
  }

  private Effect.Removal removal(Plan query, Map<String, Literal> fixed) {
    if (!insert.overwrite()) {
      return Effect.Removal.NOTHING;
    }
    boolean dynamic =
        fixed.size() < table.partitionColumns().size()
            && context.settings().get(SqlConf.PARTITION_OVERWRITE_MODE)
                == SqlConf.PartitionOverwriteMode.DYNAMIC;
    if (!dynamic && Reads.scans(query, table)) {
      context.requirePlugIn(
          Fault.resolution(UNSUPPORTED_OVERWRITE__TABLE, Origin.NONE, Quote.name(table.name())));
    }
    return dynamic || !fixed.isEmpty() ? Effect.Removal.SOME_PARTITIONS : Effect.Removal.EVERYTHING;
  }

  private Plan resolveQuery() {
    return insert.byName()
        ? context.resolve(insert.query())
        : new DefaultKeyword(this::defaultAt).resolve(insert.query(), context);
  }

  /** The default of the column that the query fills from a position. */
  private Expression defaultAt(int position) {
    ImmutableList<StructField> fields = table.schema().fields();
    ImmutableList<String> names =
        insert.columns().notEmpty()
            ? insert.columns()
            : fields.collect(StructField::name).reject(this::isFixed);
    StructField target =
        position < names.size() ? context.field(fields, names.get(position)) : null;
    return target == null ? NULL : Defaults.valueOf(table, target, context.settings());
  }

  private boolean isFixed(String column) {
    return insert
        .partition()
        .anySatisfy(
            each -> each.value().isPresent() && context.settings().sameName(each.column(), column));
  }

  /** With a target that is wrong, the mistakes of the query are still worth reporting. */
  private static Table target(Context context, RowStatement.Insert insert) {
    Faults faults = new Faults();
    Table table = faults.attempt(() -> context.table(insert.table()));
    if (table == null) {
      faults.check(() -> new DefaultKeyword(i -> NULL).resolve(insert.query(), context));
    }
    faults.byStage().raise();
    return Objects.requireNonNull(table);
  }
}

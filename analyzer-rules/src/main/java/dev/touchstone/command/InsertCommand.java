package dev.touchstone.command;

import dev.touchstone.catalog.Table;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedStar;
import dev.touchstone.plan.GlobalLimit;
import dev.touchstone.plan.LocalLimit;
import dev.touchstone.plan.Offset;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.unresolved.UnresolvedInlineTable;
import dev.touchstone.statement.RowStatement;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.StructField;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.collections.api.list.ImmutableList;

/** Checks one INSERT: its partition clause, its column list and its query. */
final class InsertCommand {
  private final Context context;
  private final RowStatement.Insert insert;
  private final Table table;

  InsertCommand(Context context, RowStatement.Insert insert) {
    this.context = context;
    this.insert = insert;
    this.table = context.table(insert.table());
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
      throw Context.failure("INVALID_PARTITION_SPEC", "A partition's value cannot be empty.");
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

  /** The word DEFAULT is the target's default only where it is no column of the query. */
  private Plan resolveQuery(ImmutableList<StructField> targets) {
    try {
      return context.resolve(insert.query());
    } catch (Rejection rejection) {
      Plan filled = insert.byName() ? insert.query() : withDefaults(insert.query(), targets);
      if (filled == insert.query()) {
        throw rejection;
      }
      return context.resolve(filled);
    }
  }

  private Plan withDefaults(Plan query, ImmutableList<StructField> targets) {
    if (query instanceof UnresolvedInlineTable values) {
      ImmutableList<ImmutableList<Expression>> rows =
          Nodes.map(values.rows(), row -> withDefaults(row, targets));
      return rows == values.rows()
          ? values
          : UnresolvedInlineTable.of(values.names(), rows, values.origin());
    }
    if (query instanceof Project project) {
      boolean passesOn =
          project.projectList().size() == 1
              && project.projectList().getFirst() instanceof UnresolvedStar;
      return passesOn
          ? project.withChild(withDefaults(project.child(), targets))
          : project.withProjectList(withDefaults(project.projectList(), targets));
    }
    boolean keepsColumns =
        query instanceof SubqueryAlias
            || query instanceof GlobalLimit
            || query instanceof LocalLimit
            || query instanceof Offset
            || query instanceof Sort;
    return keepsColumns ? query.mapChildren(child -> withDefaults(child, targets)) : query;
  }

  private ImmutableList<Expression> withDefaults(
      ImmutableList<Expression> row, ImmutableList<StructField> targets) {
    if (row.noneSatisfy(InsertCommand::mentionsDefault)) {
      return row;
    }
    return row.collectWithIndex(
        (item, i) -> {
          if (!mentionsDefault(item)) {
            return item;
          }
          if (!isDefault(item instanceof UnresolvedAlias alias ? alias.child() : item)) {
            throw Context.failure(
                "DEFAULT_PLACEMENT_INVALID", "DEFAULT must stand alone, not inside an expression.");
          }
          Expression value =
              i < targets.size()
                  ? Defaults.valueOf(table, targets.get(i), context.settings())
                  : Literal.of(null, AtomicType.NULL);
          return item instanceof UnresolvedAlias alias ? alias.withChild(value) : value;
        });
  }

  private static boolean mentionsDefault(Expression item) {
    return item.find(Trait.UNRESOLVED, UnresolvedAttribute.class)
        .anySatisfy(InsertCommand::isDefault);
  }

  private static boolean isDefault(Expression expression) {
    return expression instanceof UnresolvedAttribute name
        && name.nameParts().size() == 1
        && name.nameParts().getFirst().equalsIgnoreCase("default");
  }
}

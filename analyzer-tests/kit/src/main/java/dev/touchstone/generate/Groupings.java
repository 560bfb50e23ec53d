package dev.touchstone.generate;

import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.Mistake;
import dev.touchstone.generate.model.ValueType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes a SELECT that aggregates, with its GROUP BY and HAVING. */
final class Groupings {
  private final Site rows;
  private final From from;
  private final Draft draft;
  private final SelectList list;
  private final List<Operand> keys = new ArrayList<>();

  /** For each key that is an item of the select list, its position there, from 0. */
  private final Map<Operand, Integer> positions = new HashMap<>();

  private Groupings(Context context, boolean named) {
    this.draft = context.draft();
    this.from = Joins.from(context);
    this.rows = Site.over(context, from);
    this.list = new SelectList(draft, from, named);
  }

  static QueryText select(Context context, List<ValueType> types) {
    Groupings writer = new Groupings(context, !types.isEmpty());
    return writer.grouped(Selects.typesOr(writer.rows, types));
  }

  /** A query with one row and one column. */
  static QueryText total(Context context, ValueType type) {
    Groupings writer = new Groupings(context, false);
    writer.list.add(Expressions.aggregate(writer.rows, type), type);
    return new QueryText(writer.selectFromWhere(), writer.list.columns(), true);
  }

  private QueryText grouped(List<ValueType> types) {
    Choices choices = draft.choices();
    boolean correlated = rows.context().outer() != null;
    int keyCount = choices.chance(20) ? 0 : choices.between(1, 2);
    keys.addAll(choices.some(keyCount, rows.operands()));
    boolean sets = !keys.isEmpty() && !correlated && draft.uses(Feature.GROUPING_SETS, 18);
    if (!sets) {
      keys.replaceAll(this::key);
    }
    boolean all = !keys.isEmpty() && !sets && draft.uses(Feature.SPARK_SYNTAX, 12);
    for (ValueType type : types) {
      item(type, sets, all);
    }
    if (all) {
      keys.retainAll(positions.keySet());
    }
    String sql = selectFromWhere() + (all ? " GROUP BY ALL" : groupBy(sets));
    // HAVING and ORDER BY cannot match a key that is an expression unless it is selected.
    List<Operand> reachable = keys.stream().filter(key -> !key.name().isEmpty()).toList();
    Site above = rows.groupedBy(reachable).hiding(list.aliases());
    String having = having(above, sets);
    QueryText query = new QueryText(sql + having, list.columns(), true);
    // Above some HAVING clauses, Spark's ORDER BY no longer reaches the aggregation.
    Site sorted =
        having.isEmpty() || draft.choices().chance(10) ? above : Site.of(rows.context(), List.of());
    return correlated ? query : query.followedBy(Orderings.clauses(sorted, list.columns()));
  }

  /** The column, or an expression over it in a spelling that no alias can capture. */
  private Operand key(Operand column) {
    String spelling = column.spellings().get(column.spellings().size() - 1);
    if (column.type().isNumeric() && spelling.contains(".") && draft.choices().chance(15)) {
      String operation = draft.choices().oneOf(" + 1)", " * 2)");
      return new Operand("", column.type(), List.of("(" + spelling + operation));
    }
    return column;
  }

  private void item(ValueType type, boolean sets, boolean all) {
    Choices choices = draft.choices();
    List<Operand> fitting = new ArrayList<>(Operand.fitting(keys, type));
    fitting.removeAll(positions.keySet());
    boolean first = list.columns().isEmpty();
    List<Operand> ungrouped = new ArrayList<>(Operand.fitting(rows.operands(), type));
    ungrouped.removeIf(column -> keys.stream().anyMatch(key -> key.name().equals(column.name())));
    boolean mustAggregate = all || (first && keys.isEmpty());
    if (!mustAggregate && !ungrouped.isEmpty() && draft.plants(Mistake.UNGROUPED_COLUMN)) {
      list.add(ungrouped.get(0), type);
    } else if (!fitting.isEmpty() && !choices.chance(35)) {
      Operand key = choices.among(fitting);
      positions.put(key, list.columns().size());
      list.add(key, type);
    } else if (mustAggregate || !choices.chance(50)) {
      list.add(Expressions.aggregate(rows, type), type);
    } else if (sets && type.isNumeric()) {
      String grouping = "grouping(" + choices.among(keys).write(draft) + ")";
      list.add("CAST(" + choices.oneOf(grouping, "grouping_id()") + " AS INT)", type);
    } else if (!list.addsLateral(rows.context(), type)) {
      list.add(Expressions.compound(rows.groupedBy(keys), type, 1), type);
    }
  }

  private String selectFromWhere() {
    return "SELECT " + list.sql() + " FROM " + from.sql() + Selects.where(rows, from);
  }

  private String groupBy(boolean sets) {
    if (keys.isEmpty()) {
      return "";
    }
    if (!sets) {
      return " GROUP BY " + String.join(", ", keys.stream().map(this::groupingItem).toList());
    }
    String all = Operand.list(keys, draft);
    String first = keys.get(0).write(draft);
    return " GROUP BY "
        + draft
            .choices()
            .oneOf(
                "ROLLUP (" + all + ")",
                "CUBE (" + all + ")",
                all + " WITH ROLLUP",
                "GROUPING SETS ((" + all + "), ())",
                "GROUPING SETS ((" + all + "), (" + first + "))");
  }

  private String groupingItem(Operand key) {
    Integer position = positions.get(key);
    if (draft.plants(Mistake.ORDINAL_OUT_OF_RANGE)) {
      return "9";
    }
    if (position == null || !draft.choices().chance(35)) {
      return Expressions.bare(key.write(draft));
    }
    String name = list.names().get(position);
    boolean byAlias = list.aliases().contains(name) && !from.names().contains(name);
    return byAlias ? name : String.valueOf(position + 1);
  }

  private String having(Site above, boolean sets) {
    if (!sets && draft.nests(Feature.OUTER_AGGREGATES, 25)) {
      String condition = Subqueries.expression(above, ValueType.BOOLEAN);
      if (draft.nests(Feature.OUTER_AGGREGATES, 20)) {
        condition +=
            draft.choices().oneOf(" AND ", " OR ")
                + Subqueries.expression(above, ValueType.BOOLEAN);
      }
      return " HAVING " + Expressions.bare(condition);
    }
    if (!draft.choices().chance(25)) {
      return "";
    }
    List<Operand> aliases =
        list.columns().stream()
            .filter(c -> list.aliases().contains(c.name()) && !from.names().contains(c.name()))
            .map(column -> Operand.named(column.name(), column.type()))
            .toList();
    boolean seesAliases = draft.allows(Feature.SPARK_SYNTAX);
    return " HAVING " + Expressions.condition(seesAliases ? above.plus(aliases) : above);
  }
}

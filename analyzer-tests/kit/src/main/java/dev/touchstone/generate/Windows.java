package dev.touchstone.generate;

import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.ValueType;
import java.util.ArrayList;
import java.util.List;

/** Writes the window functions of one SELECT, with its WINDOW and QUALIFY clauses. */
final class Windows {
  private static final int MOST_KEYS = 4;

  private final Site site;
  private final Draft draft;
  private final Choices choices;
  private final List<String> definitions = new ArrayList<>();
  private boolean used;
  private boolean countsRows;

  Windows(Site site) {
    this.site = site;
    this.draft = site.draft();
    this.choices = site.choices();
  }

  String call(ValueType type) {
    used = true;
    List<Operand> columns = site.operands();
    // Rows that tie on every column are alike, but two functions could number them differently.
    if (!countsRows && !columns.isEmpty() && columns.size() <= MOST_KEYS && choices.chance(50)) {
      countsRows = true;
      return byPosition(type, choices.some(MOST_KEYS, columns));
    }
    List<Operand> order = choices.some(choices.below(2), columns);
    if (!order.isEmpty() && type.isNumeric() && choices.chance(50)) {
      String ranking =
          type == ValueType.DOUBLE
              ? choices.oneOf("percent_rank()", "cume_dist()")
              : choices.oneOf("rank()", "dense_rank()");
      return ranking + over(order, "");
    }
    boolean byValue =
        !order.isEmpty() && order.get(0).type() == ValueType.INT && choices.chance(40);
    return aggregate(type) + over(order, byValue ? frame("RANGE") : "");
  }

  private String byPosition(ValueType type, List<Operand> order) {
    if (type.isNumeric() && choices.chance(30)) {
      return choices.oneOf("row_number()", "ntile(2)") + over(order, "");
    }
    if (choices.chance(35)) {
      return aggregate(type) + over(order, frame("ROWS"));
    }
    String value = Expressions.leaf(site, type);
    String nulls = draft.uses(Feature.SPARK_SYNTAX, 20) ? " IGNORE NULLS" : "";
    return switch (choices.below(3)) {
      case 0 ->
          choices.oneOf("lag(", "lead(")
              + value
              + choices.maybe(30, ", 2")
              + ")"
              + nulls
              + over(order, "");
      case 1 ->
          choices.oneOf("first_value(", "last_value(")
              + value
              + ")"
              + nulls
              + over(order, frame("ROWS"));
      default -> "nth_value(" + value + ", 2)" + nulls + over(order, "");
    };
  }

  private String aggregate(ValueType type) {
    String function =
        type.accepts(ValueType.BIGINT)
            ? choices.oneOf("sum(", "count(", "max(")
            : choices.oneOf("min(", "max(");
    return function + Expressions.leaf(site, type) + ")";
  }

  private String frame(String unit) {
    String start = choices.oneOf("UNBOUNDED PRECEDING", "1 PRECEDING", "CURRENT ROW");
    String end = choices.oneOf("CURRENT ROW", "1 FOLLOWING", "UNBOUNDED FOLLOWING");
    return " " + unit + " BETWEEN " + start + " AND " + end;
  }

  private String over(List<Operand> order, String frame) {
    List<String> parts = new ArrayList<>();
    if (!site.operands().isEmpty() && choices.chance(50)) {
      parts.add("PARTITION BY " + choices.among(site.operands()).write(draft));
    }
    if (!order.isEmpty()) {
      List<String> keys =
          order.stream().map(key -> key.write(draft) + Orderings.direction(draft)).toList();
      parts.add("ORDER BY " + String.join(", ", keys));
    }
    String specification = "(" + String.join(" ", parts) + frame + ")";
    if (!choices.chance(15)) {
      return " OVER " + specification;
    }
    String name = draft.freshName("win");
    definitions.add(name + " AS " + specification);
    return " OVER " + name;
  }

  /** What follows WHERE, once the select list is complete. */
  String clauses(SelectList list) {
    String clauses = definitions.isEmpty() ? "" : " WINDOW " + String.join(", ", definitions);
    List<Operand> columns = Operand.hiding(site.operands(), list.aliases());
    if (used && !columns.isEmpty() && draft.uses(Feature.SPARK_SYNTAX, 25)) {
      return clauses
          + " QUALIFY rank() OVER (ORDER BY "
          + choices.among(columns).write(draft)
          + ") <= 2";
    }
    return clauses;
  }
}

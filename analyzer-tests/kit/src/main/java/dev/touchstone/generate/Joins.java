package dev.touchstone.generate;

import dev.touchstone.generate.model.Column;
import dev.touchstone.generate.model.Feature;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes a FROM clause: one source, or several joined. */
final class Joins {
  private Joins() {}

  static From from(Context context) {
    Draft draft = context.draft();
    Context inner = context.uncorrelated();
    From from = Sources.source(inner, List.of());
    if (context.choices().chance(context.outer() == null ? 30 : 10)) {
      from = join(inner, from);
      if (context.choices().chance(12)) {
        from = join(inner, from);
      }
    }
    if (context.outer() != null) {
      return from;
    }
    if (draft.uses(Feature.GENERATORS, 5)) {
      return TableFunctions.lateral(Site.over(inner, from), from);
    }
    Optional<From> called = TableFunctions.other(Site.over(inner, from), from.qualifiers());
    if (called.isPresent()) {
      return from.joined(", LATERAL ", called.get(), "");
    }
    if (draft.nests(Feature.LATERAL_SUBQUERIES, 6)) {
      From right = Sources.derived(inner.correlatedWith(Site.over(inner, from)), from.qualifiers());
      return from.joined(
          context.choices().oneOf(", LATERAL ", " JOIN LATERAL ", " LEFT JOIN LATERAL "),
          right,
          "");
    }
    return from;
  }

  static From join(Context context, From left) {
    Draft draft = context.draft();
    Choices choices = context.choices();
    From right = Sources.source(context, left.qualifiers());
    if (choices.chance(10)) {
      return left.joined(" CROSS JOIN ", right, "");
    }
    String join =
        choices.oneOf(
            " JOIN ", " JOIN ", " LEFT JOIN ", " LEFT JOIN ", " RIGHT JOIN ", " FULL JOIN ");
    List<Column> keys = commonColumns(left, right);
    if (!keys.isEmpty() && draft.uses(Feature.USING_JOINS, 50)) {
      long shared = left.star().stream().filter(column -> right.matches(column.name()) > 0).count();
      if (shared == keys.size() && choices.chance(30)) {
        return merged(left.joined(" NATURAL" + join, right, ""), keys);
      }
      keys = choices.some(choices.between(1, 2), keys);
      return merged(left.joined(join, right, " USING (" + Column.names(keys) + ")"), keys);
    }
    String condition = " ON " + condition(context, left, right);
    if (draft.uses(Feature.SPARK_SYNTAX, 12)) {
      String filtering = choices.oneOf(" LEFT SEMI JOIN ", " LEFT ANTI JOIN ");
      return new From(left.joined(filtering, right, condition).sql(), left.entries());
    }
    return left.joined(join, right, condition);
  }

  /** The columns that each side has once, with types that compare. */
  private static List<Column> commonColumns(From left, From right) {
    List<Column> common = new ArrayList<>();
    for (Column column : left.star()) {
      String name = column.name();
      if (name.isEmpty() || left.matches(name) != 1 || right.matches(name) != 1) {
        continue;
      }
      for (Column other : right.star()) {
        if (other.name().equals(name) && column.type().accepts(other.type())) {
          common.add(column);
        } else if (other.name().equals(name) && other.type().accepts(column.type())) {
          common.add(other);
        }
      }
    }
    return common;
  }

  /** Puts the keys first, once each, and hides the columns that they came from. */
  private static From merged(From joined, List<Column> keys) {
    List<From.Entry> entries = new ArrayList<>(From.of("", "", keys).entries());
    for (From.Entry entry : joined.entries()) {
      boolean isKey = keys.stream().anyMatch(key -> key.name().equals(entry.column().name()));
      entries.add(new From.Entry(entry.qualifier(), entry.column(), entry.hidden() || isKey));
    }
    return new From(joined.sql(), entries);
  }

  private static String condition(Context context, From left, From right) {
    Draft draft = context.draft();
    List<String> comparisons = new ArrayList<>();
    for (Operand one : Operand.hiding(left.operands(draft), right.names())) {
      for (Operand other : Operand.hiding(right.operands(draft), left.names())) {
        if (one.type().accepts(other.type()) || other.type().accepts(one.type())) {
          comparisons.add(one.spellings().get(0) + " = " + other.spellings().get(0));
        }
      }
    }
    if (comparisons.isEmpty() || context.choices().chance(20)) {
      return Expressions.condition(Site.over(context, left.joined("", right, "")));
    }
    return context
        .choices()
        .among(comparisons)
        .replace(" = ", Subqueries.comparison(context.choices()));
  }
}

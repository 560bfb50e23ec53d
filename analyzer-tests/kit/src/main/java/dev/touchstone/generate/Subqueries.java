package dev.touchstone.generate;

import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.Mistake;
import dev.touchstone.generate.model.ValueType;
import dev.touchstone.type.StructType;
import java.util.List;
import java.util.Optional;

/** Writes scalar, IN and EXISTS subqueries, and the conditions that correlate them. */
final class Subqueries {
  private Subqueries() {}

  static String expression(Site site, ValueType type) {
    Choices choices = site.choices();
    Context context = site.context().uncorrelated();
    if (site.rows() != null || !choices.chance(25)) {
      context = context.correlatedWith(site);
    }
    if (type != ValueType.BOOLEAN) {
      return scalar(context, type);
    }
    // An operand that is itself an aggregate or a subquery would add nothing but refusals.
    Site plain = Site.of(site.context(), site.operands());
    ValueType compared = site.likelyType();
    String not = choices.maybe(35, "NOT ");
    return switch (choices.below(5)) {
      case 0, 1 -> "(" + not + "EXISTS (" + Queries.query(context, List.of()).sql() + "))";
      case 2, 3 -> in(plain, context, not);
      default ->
          "("
              + Expressions.leaf(plain, compared)
              + comparison(choices)
              + scalar(context, compared)
              + ")";
    };
  }

  private static String in(Site site, Context context, String not) {
    int width = site.draft().uses(Feature.SPARK_SYNTAX, 15) ? 2 : 1;
    List<ValueType> types = site.choices().repeat(width, width, () -> atom(site.likelyType()));
    String values = String.join(", ", types.stream().map(t -> Expressions.leaf(site, t)).toList());
    if (site.draft().plants(Mistake.WRONG_COLUMN_COUNT)) {
      types.add(ValueType.INT);
    }
    String left = width == 1 ? values : "(" + values + ")";
    return "(" + left + " " + not + "IN (" + Queries.query(context, types).sql() + "))";
  }

  /** Spark takes a struct on the left of IN for a list of values. */
  private static ValueType atom(ValueType type) {
    return type.dataType() instanceof StructType ? ValueType.INT : type;
  }

  /** An aggregate without grouping, so that it has exactly one row. */
  private static String scalar(Context context, ValueType type) {
    return "(" + Ctes.perhapsAround(context, inner -> Groupings.total(inner, type)).sql() + ")";
  }

  /** A comparison of a subquery's column with something of the enclosing query, if there is any. */
  static Optional<String> correlation(Site inner, Site outer) {
    Draft draft = inner.draft();
    List<Operand> rows = outer.rows();
    if (rows != null && !rows.isEmpty() && draft.uses(Feature.OUTER_AGGREGATES, 70)) {
      Operand column = inner.choices().among(rows);
      return Optional.of(compare(inner, column.type(), outerAggregate(draft, column)));
    }
    List<Operand> columns = outer.operands().stream().filter(o -> !o.name().isEmpty()).toList();
    if (columns.isEmpty()) {
      return Optional.empty();
    }
    List<Operand> matched =
        columns.stream()
            .filter(c -> !Operand.fitting(inner.operands(), c.type()).isEmpty())
            .toList();
    Operand column = inner.choices().among(matched.isEmpty() ? columns : matched);
    String written = column.write(draft);
    if (rows == null && draft.plants(Mistake.OUTER_AGGREGATE_IN_WHERE)) {
      written = "max(" + written + ")";
    }
    return Optional.of(compare(inner, column.type(), written));
  }

  private static String outerAggregate(Draft draft, Operand column) {
    Choices choices = draft.choices();
    String argument = column.write(draft);
    if (!column.type().isNumeric()) {
      return choices.oneOf("max(", "min(") + argument + ")";
    }
    return choices.oneOf("max(", "min(", "sum(", "count(")
        + argument
        + choices.maybe(25, " + 1")
        + ")";
  }

  private static String compare(Site inner, ValueType type, String outerValue) {
    List<Operand> fitting = Operand.fitting(inner.operands(), type);
    String value =
        fitting.isEmpty()
            ? inner.choices().among(type.literals())
            : inner.choices().among(fitting).write(inner.draft());
    return value + comparison(inner.choices()) + outerValue;
  }

  static String comparison(Choices choices) {
    return choices.oneOf(" = ", " = ", " = ", " < ", " >= ", " <> ");
  }
}

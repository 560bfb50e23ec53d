package dev.touchstone.generate;

import dev.touchstone.generate.call.TotalCalls;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.Mistake;
import dev.touchstone.generate.model.ValueType;
import java.util.List;
import java.util.Optional;

/** Writes expressions of a given type that raise no error on any row. */
final class Expressions {
  private Expressions() {}

  /** An expression that may stand as an operand: an operator comes in parentheses. */
  static String any(Site site, ValueType type, int depth) {
    if (type == ValueType.BOOLEAN && depth >= 0 && !site.has(type)) {
      return compound(site, type, depth);
    }
    return depth > 0 && site.choices().chance(30) ? compound(site, type, depth) : leaf(site, type);
  }

  /** A condition, for WHERE, ON or HAVING. */
  static String condition(Site site) {
    return bare(compound(site, ValueType.BOOLEAN, site.choices().between(1, 2)));
  }

  static String compound(Site site, ValueType type, int depth) {
    Draft draft = site.draft();
    if (site.subqueries() && draft.nests(Feature.SUBQUERIES, type == ValueType.BOOLEAN ? 35 : 25)) {
      return Subqueries.expression(site, type);
    }
    if (draft.plants(Mistake.UNKNOWN_FUNCTION)) {
      return "no_such_function(" + leaf(site, type) + ")";
    }
    if (draft.plants(Mistake.WRONG_ARGUMENT_COUNT)) {
      return "nullif(" + leaf(site, type) + ")";
    }
    if (draft.plants(Mistake.WRONG_TYPE)) {
      return "coalesce(" + leaf(site, type) + ", map(1, 2))";
    }
    // Spark takes a SQL function in few places: those of a subquery, and beside aggregates.
    Optional<String> own =
        site.subqueries() || site.rows() != null
            ? site.context().routines().call(site, type, depth)
            : Optional.empty();
    if (own.isPresent()) {
      return own.get();
    }
    if (draft.uses(Feature.ANY_FUNCTION, 5)) {
      Optional<String> call =
          TotalCalls.write(
              draft.forms(), type, argument -> any(site.withoutSubqueries(), argument, depth - 1));
      if (call.isPresent()) {
        return call.get();
      }
    }
    Optional<Template> chosen = Template.choose(Template.SCALARS, site, type);
    if (chosen.isEmpty()) {
      return leaf(site, type);
    }
    Site inner = chosen.get().hasLambda() ? site.withoutSubqueries() : site;
    return chosen.get().fill(type, site.likelyType(), argument -> any(inner, argument, depth - 1));
  }

  /** A column, an aggregate where those are allowed, or a constant. */
  static String leaf(Site site, ValueType type) {
    Choices choices = site.choices();
    if (site.draft().plants(Mistake.UNKNOWN_COLUMN)) {
      return "no_such_column";
    }
    List<Operand> fitting = Operand.fitting(site.operands(), type);
    List<Operand> rows = site.rows();
    if (rows != null && choices.chance(fitting.isEmpty() ? 70 : 40)) {
      return aggregate(Site.of(site.context(), rows), type);
    }
    if (!fitting.isEmpty() && !choices.chance(20)) {
      String column = choices.among(fitting).write(site.draft());
      return site.subqueries() && site.draft().uses(Feature.IDENTIFIERS, 2)
          ? Operand.computed(column, site.draft())
          : column;
    }
    Optional<String> variable = site.context().routines().value(site.draft(), type);
    if (variable.isPresent()) {
      return variable.get();
    }
    if (site.draft().uses(Feature.MIXED_TYPES, 5)) {
      return "CAST(NULL AS " + type.sql() + ")";
    }
    String literal = choices.among(type.literals());
    return literal.startsWith("-") ? "(" + literal + ")" : literal;
  }

  /** An aggregate over the operands of the site. */
  static String aggregate(Site rows, ValueType type) {
    if (rows.draft().plants(Mistake.NESTED_AGGREGATE)) {
      return "max(min(" + leaf(rows, type) + "))";
    }
    return Template.choose(Template.AGGREGATES, rows, type)
        .orElseThrow()
        .fill(type, rows.likelyType(), argument -> bare(any(rows, argument, 1)));
  }

  /** The expression without the parentheses around it, unless they are a subquery's. */
  static String bare(String expression) {
    if (!expression.startsWith("(") || expression.matches("\\(+(SELECT|WITH|FROM) .*")) {
      return expression;
    }
    int open = 0;
    for (int i = 0; i < expression.length() - 1; i++) {
      char next = expression.charAt(i);
      open += next == '(' ? 1 : next == ')' ? -1 : 0;
      if (open == 0) {
        return expression;
      }
    }
    return expression.substring(1, expression.length() - 1);
  }
}

package dev.touchstone.print.sql;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedCast;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Distinct;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.plan.unresolved.UnresolvedHaving;
import dev.touchstone.plan.unresolved.UnresolvedHint;
import dev.touchstone.plan.unresolved.UnresolvedQualify;
import dev.touchstone.plan.unresolved.WithWindowDefinition;
import java.util.Optional;
import java.util.StringJoiner;
import org.eclipse.collections.api.list.ImmutableList;

/** Writes one SELECT, by taking off the operators that its clauses make, from the top down. */
final class SelectSql {
  private Plan rest;

  private SelectSql(Plan plan) {
    this.rest = plan;
  }

  /** Whether a select list stands below the operators of the later clauses. */
  static boolean isSelect(Plan plan) {
    SelectSql select = new SelectSql(plan);
    select.take(WithWindowDefinition.class);
    select.take(Distinct.class);
    select.take(UnresolvedQualify.class);
    select.take(UnresolvedHaving.class);
    return (select.rest instanceof Project || select.rest instanceof Aggregate)
        && !PipeSql.isOperator(select.rest);
  }

  static String of(Plan plan) {
    return new SelectSql(plan).write(false);
  }

  /** As {@code input |> SELECT …}. */
  static String piped(Plan plan) {
    return new SelectSql(plan).write(true);
  }

  private <T extends UnaryPlan> Optional<T> take(Class<T> kind) {
    if (!kind.isInstance(rest)) {
      return Optional.empty();
    }
    T operator = kind.cast(rest);
    rest = operator.child();
    return Optional.of(operator);
  }

  private String write(boolean isPiped) {
    Plan whole = rest;
    String hints = hints();
    String windows = take(WithWindowDefinition.class).map(WindowSql::clause).orElse("");
    String distinct = take(Distinct.class).isPresent() ? "DISTINCT " : "";
    String qualify =
        take(UnresolvedQualify.class)
            .map(node -> " QUALIFY " + uncast(node.condition()))
            .orElse("");
    String having =
        take(UnresolvedHaving.class).map(node -> " HAVING " + uncast(node.condition())).orElse("");
    Optional<Aggregate> aggregate = take(Aggregate.class);
    String items =
        aggregate
            .map(Aggregate::aggregateExpressions)
            .or(() -> take(Project.class).map(Project::projectList))
            .map(ExpressionSql::list)
            .orElse("*");
    String keys =
        aggregate
            .map(Aggregate::groupingExpressions)
            .filter(ImmutableList::notEmpty)
            .map(list -> " GROUP BY " + ExpressionSql.list(list))
            .orElse("");
    if (isPiped) {
      return PipeSql.after(rest) + " SELECT " + hints + distinct + items + keys;
    }
    String where =
        take(Filter.class).map(node -> " WHERE " + ExpressionSql.of(node.condition())).orElse("");
    if (rest == whole && !(rest instanceof OneRowRelation)) {
      throw SqlPrinter.notParsed(rest);
    }
    return "SELECT "
        + hints
        + distinct
        + items
        + FromSql.input(rest)
        + where
        + keys
        + having
        + windows
        + qualify;
  }

  private String hints() {
    StringJoiner hints = new StringJoiner(", ", "/*+ ", " */ ").setEmptyValue("");
    while (rest instanceof UnresolvedHint hint) {
      String parameters =
          hint.parameters().collect(OperatorSql::primary).makeString("(", ", ", ")");
      hints.add(NameSql.of(hint.name()) + (hint.parameters().isEmpty() ? "" : parameters));
      rest = hint.child();
    }
    return hints.toString();
  }

  /** The parser adds this cast again. */
  private static String uncast(Expression condition) {
    boolean isAdded =
        condition instanceof UnresolvedCast cast && cast.target().isBoolean() && !cast.isTry();
    return ExpressionSql.of(isAdded ? condition.children().getFirst() : condition);
  }
}

package dev.touchstone.rule.subquery;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.OuterReference;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Plans;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.routine.SqlFunctionCall;
import dev.touchstone.plan.source.View;
import dev.touchstone.plan.unresolved.UnresolvedHaving;
import dev.touchstone.rule.Rule;
import dev.touchstone.rule.aggregate.AggregateExtender;
import dev.touchstone.rule.aggregate.ResolveHaving;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import java.util.function.UnaryOperator;

/**
 * Has the aggregate below a HAVING compute what the condition's subqueries need of it: aggregate
 * functions of outer columns alone, and grouping keys. The subqueries then refer to those columns.
 *
 * <pre>
 * Having exists                            =>   Project [k#0]
 * :  +- Filter (q#2 = max(outer(v#1)))          +- Filter exists [max(v)#3]
 * +- Aggregate [k#0], [k#0]                        :  +- Filter (q#2 = outer(max(v)#3))
 *                                                  +- Aggregate [k#0], [k#0, max(v#1) AS max(v)#3]
 * </pre>
 */
public final class PullUpOuterAggregates implements Rule<UnresolvedHaving> {
  @Override
  public Plan rewrite(UnresolvedHaving having, Scope scope) {
    if (!ResolveHaving.isCorrelated(having)) {
      return having;
    }
    // Lateral aliases and SQL functions put a projection under the filter, and Spark then leaves
    // the subqueries be.
    boolean isSplit =
        having.child().has(Trait.LATERAL_ALIAS) || SqlFunctionCall.isIn(having.child());
    return ResolveHaving.toFilter(
        having,
        scope,
        (condition, extender) ->
            isSplit ? condition : redirect(condition, extender, scope.settings()));
  }

  private static Expression redirect(
      Expression condition, AggregateExtender extender, Settings settings) {
    return condition.replace(
        Trait.SUBQUERY,
        part ->
            part instanceof SubqueryExpression subquery
                ? subquery.withPlan(
                    settings.has(Capability.LOCAL_AGGREGATES_IN_HAVING)
                            || subquery.outerColumns().isEmpty()
                        ? redirect(subquery.plan(), extender)
                        : capture(subquery.plan(), extender))
                : part);
  }

  private static Plan redirect(Plan plan, AggregateExtender extender) {
    UnaryOperator<Expression> change =
        expression ->
            expression.replace(Trait.OUTER_REFERENCE, part -> toOuterAlias(part, extender));
    return Plans.replace(plan, Trait.OUTER_REFERENCE, operator -> operator.mapExpressions(change));
  }

  /**
   * An older Spark also takes what has no column at all, such as count(*), for the outer query's.
   */
  private static Plan capture(Plan plan, AggregateExtender extender) {
    if (plan instanceof View) {
      return plan;
    }
    return plan.mapChildren(child -> capture(child, extender))
        .mapExpressions(expression -> capture(expression, extender));
  }

  private static Expression capture(Expression part, AggregateExtender extender) {
    Expression outer = toOuterAlias(part, extender);
    return outer != part ? outer : part.mapChildren(child -> capture(child, extender));
  }

  /** A reference to the alias that computes this part, if it is over outer columns alone. */
  private static Expression toOuterAlias(Expression part, AggregateExtender extender) {
    if (part instanceof Alias || part.has(Trait.COLUMN)) {
      return part;
    }
    return extender.itemFor(ResolveSubqueries.withoutOuterMarks(part)) instanceof Alias alias
        ? OuterReference.of(alias.toAttribute(), part.origin())
        : part;
  }
}

package dev.touchstone.check;

import static dev.touchstone.error.Condition.TRAILING_COMMA_IN_SELECT;
import static dev.touchstone.error.Condition.UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__HIGHER_ORDER_FUNCTION;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.expression.LambdaFunction;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Plans;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.cte.UnionLoop;
import dev.touchstone.plan.join.AsOfJoin;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.rule.grouping.GroupingCalls;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.list.ImmutableList;

/** Mistakes that Spark names before any other, whether or not what lies below is resolved. */
final class EarlyChecks {
  private EarlyChecks() {}

  static void check(Plan operator, Settings settings) {
    if (operator instanceof AsOfJoin join) {
      AsOfChecks.check(join);
    }
    if (operator instanceof UnionLoop loop) {
      RecursionChecks.check(loop, settings);
    }
    if (operator.has(Trait.INVALID)
        && (operator instanceof Project || operator instanceof Aggregate)) {
      rejectTrailingComma((UnaryPlan) operator);
    }
    if (operator.has(Trait.SUBQUERY)
        && operator.has(Trait.LAMBDA)
        && settings.has(Capability.LAMBDA_SUBQUERY_CHECK)) {
      operator.expressions().forEach(EarlyChecks::rejectSubqueriesInLambdas);
    }
    PlacementChecks.beforeExpressions(operator);
    if ((operator instanceof Sort || operator instanceof Project || operator instanceof Aggregate)
        && operator.has(Trait.INVALID)
        && !settings.has(Capability.NAMES_BEFORE_GROUPING_CALLS)) {
      rejectLeadingGrouping(operator);
    }
    if (operator instanceof Aggregate aggregate
        && operator.isResolved()
        && !settings.has(Capability.GROUPING_BY_MAPS)) {
      aggregate.groupingExpressions().forEach(AggregateChecks::requireOrderable);
    }
  }

  /** {@code SELECT a, FROM t} parses as a column named FROM, with the alias t, and no table. */
  private static void rejectTrailingComma(UnaryPlan select) {
    ImmutableList<Expression> items = Plans.selectList(select);
    Plan source = select.child() instanceof Filter filter ? filter.child() : select.child();
    if (items.size() < 2
        || !(source instanceof OneRowRelation)
        || !(items.getLast() instanceof UnresolvedAlias last)) {
      return;
    }
    Expression value =
        last.child() instanceof InvalidExpression invalid ? invalid.original() : last.child();
    if (UnresolvedAttribute.is(value, "FROM")) {
      throw Fault.resolution(TRAILING_COMMA_IN_SELECT, value.origin()).raise();
    }
  }

  /** A mistake in a later item leaves the call as it is. */
  private static void rejectLeadingGrouping(Plan operator) {
    Expression key =
        operator.expressions().detect(each -> each.has(Trait.GROUPING | Trait.INVALID));
    if (key != null && !key.has(Trait.INVALID) && !operator.childrenHave(Trait.INVALID)) {
      throw GroupingCalls.withoutSets(Fault.Stage.CHECK, key.origin()).raise();
    }
  }

  private static void rejectSubqueriesInLambdas(Expression expression) {
    LambdaFunction lambda = expression.find(Trait.SUBQUERY, LambdaFunction.class).getFirst();
    if (lambda != null) {
      throw Fault.resolution(
              UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__HIGHER_ORDER_FUNCTION, lambda.origin())
          .raise();
    }
  }
}

package dev.touchstone.check;

import static dev.touchstone.error.Condition.INVALID_SUBQUERY_EXPRESSION__SCALAR_SUBQUERY_RETURN_MORE_THAN_ONE_OUTPUT_COLUMN;
import static dev.touchstone.error.Condition.INVALID_SUBQUERY_EXPRESSION__STREAMING_QUERY;
import static dev.touchstone.error.Condition.UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__CORRELATED_COLUMN_NOT_FOUND;
import static dev.touchstone.error.Condition.UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__LATERAL_JOIN_CONDITION_NON_DETERMINISTIC;
import static dev.touchstone.error.Condition.UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__MUST_AGGREGATE_CORRELATED_SCALAR_SUBQUERY;
import static dev.touchstone.error.Condition.UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__NON_DETERMINISTIC_LATERAL_SUBQUERIES;
import static dev.touchstone.error.Condition.UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__UNSUPPORTED_CORRELATED_SCALAR_SUBQUERY;
import static dev.touchstone.error.Condition.UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__UNSUPPORTED_IN_EXISTS_SUBQUERY;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.OuterReference;
import dev.touchstone.expression.SqlText;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.Window;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.join.LateralJoin;
import dev.touchstone.plan.routine.FunctionBody;
import dev.touchstone.plan.write.InsertIntoStatement;
import dev.touchstone.plan.write.RowLevelCommand;
import dev.touchstone.scope.Semantics;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;
import org.jspecify.annotations.Nullable;

/** Which operators may hold which subqueries. */
final class SubqueryChecks {
  private final Plan operator;
  private final Settings settings;
  private @Nullable IntHashSet inputIds;

  SubqueryChecks(Plan operator, Settings settings) {
    this.operator = operator;
    this.settings = settings;
  }

  void check(SubqueryExpression subquery) {
    // The query of a table function is checked where it is called, with the arguments in place.
    if (operator instanceof FunctionBody && subquery.kind() == SubqueryExpression.Kind.LATERAL) {
      return;
    }
    if (subquery.has(Trait.STREAMING)) {
      throw Fault.check(INVALID_SUBQUERY_EXPRESSION__STREAMING_QUERY, operator.origin()).raise();
    }
    if (operator instanceof Filter filter) {
      requireOuterColumns(subquery.plan(), filter);
    }
    switch (subquery.kind()) {
      case SCALAR -> checkScalar(subquery, operator, settings);
      case LATERAL -> checkLateral(subquery, (LateralJoin) operator);
      case EXISTS, LIST -> checkPredicate(subquery, operator);
    }
    new CorrelationChecks(subquery, settings).check();
  }

  /**
   * Spark looks for this at the subquery's top operator only; elsewhere the column is just missing.
   */
  private void requireOuterColumns(Plan top, Filter filter) {
    for (Expression expression : top.expressions()) {
      for (OuterReference outer : expression.find(Trait.OUTER_REFERENCE, OuterReference.class)) {
        if (inputIds == null) {
          inputIds = Attribute.ids(filter.child().output());
        }
        if (!inputIds.contains(outer.id())) {
          throw Fault.check(
                  UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__CORRELATED_COLUMN_NOT_FOUND,
                  outer.origin(),
                  outer.name())
              .raise();
        }
      }
    }
  }

  private static void checkScalar(SubqueryExpression subquery, Plan operator, Settings settings) {
    int width = subquery.plan().output().size();
    if (width != 1) {
      throw Fault.check(
              INVALID_SUBQUERY_EXPRESSION__SCALAR_SUBQUERY_RETURN_MORE_THAN_ONE_OUTPUT_COLUMN,
              subquery.origin(),
              width)
          .raise();
    }
    if (subquery.outerColumns().isEmpty()) {
      return;
    }
    if (!settings.get(SqlConf.SCALAR_SUBQUERY_SINGLE_JOIN)) {
      SingleRowChecks.check(subquery, settings);
    }
    if (operator instanceof Aggregate aggregate) {
      if (holds(aggregate.groupingExpressions(), subquery)
          && !holds(aggregate.aggregateExpressions(), subquery)) {
        throw Fault.check(
                UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__MUST_AGGREGATE_CORRELATED_SCALAR_SUBQUERY,
                aggregate.origin())
            .raise();
      }
    } else if (!(operator instanceof Filter
        || operator instanceof Project
        || operator instanceof RowLevelCommand)) {
      throw Fault.check(
              UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__UNSUPPORTED_CORRELATED_SCALAR_SUBQUERY,
              operator.origin(),
              operator)
          .raise();
    }
  }

  private static boolean holds(ImmutableList<Expression> expressions, SubqueryExpression subquery) {
    return expressions
        .flatCollect(e -> e.find(Trait.SUBQUERY, SubqueryExpression.class))
        .anySatisfy(other -> Semantics.same(other, subquery));
  }

  private static void checkLateral(SubqueryExpression subquery, LateralJoin join) {
    if (subquery.has(Trait.NONDETERMINISTIC) && !SingleRowChecks.hasAtMostOneRow(join.child())) {
      throw Fault.check(
              UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__NON_DETERMINISTIC_LATERAL_SUBQUERIES,
              subquery.origin(),
              join)
          .raise();
    }
    Expression condition = join.condition().orElse(null);
    if (condition != null && condition.has(Trait.NONDETERMINISTIC)) {
      throw Fault.check(
              UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__LATERAL_JOIN_CONDITION_NON_DETERMINISTIC,
              condition.origin(),
              SqlText.of(condition))
          .raise();
    }
  }

  private static void checkPredicate(SubqueryExpression subquery, Plan operator) {
    boolean allowed =
        operator instanceof Filter
            || operator instanceof Join
            || operator instanceof Project
            || operator instanceof Aggregate
            || operator instanceof Window
            || operator instanceof RowLevelCommand
            || operator instanceof InsertIntoStatement;
    if (!allowed && !operator.has(Trait.UNRESOLVED)) {
      throw Fault.check(
              UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__UNSUPPORTED_IN_EXISTS_SUBQUERY,
              subquery.origin(),
              operator)
          .raise();
    }
  }
}

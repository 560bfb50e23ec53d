package dev.touchstone.check;

import static dev.touchstone.error.Condition.UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__MUST_AGGREGATE_CORRELATED_SCALAR_SUBQUERY;
import static dev.touchstone.error.Condition.UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__NON_CORRELATED_COLUMNS_IN_GROUP_BY;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.cte.WithCte;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.set.Union;
import dev.touchstone.scope.Semantics;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/**
 * Without single joins, Spark must see from its shape that a correlated scalar subquery has one
 * row.
 */
final class SingleRowChecks {
  private SingleRowChecks() {}

  static boolean hasAtMostOneRow(Plan plan) {
    return plan.maxRows() == 0 || plan.maxRows() == 1;
  }

  static void check(SubqueryExpression subquery, Settings settings) {
    Plan top = subquery.plan();
    while (top instanceof Project || top instanceof SubqueryAlias || top instanceof WithCte) {
      top = top.children().getLast();
    }
    Aggregate aggregate = Aggregate.atTopOf(top);
    if (aggregate == null ? !hasAtMostOneRow(top) : !aggregate.has(Trait.AGGREGATE)) {
      throw Fault.check(
              UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__MUST_AGGREGATE_CORRELATED_SCALAR_SUBQUERY,
              subquery.origin())
          .raise();
    }
    if (aggregate != null) {
      MutableList<Expression> pinned = Lists.mutable.empty();
      collectPinned(subquery.plan(), settings, pinned);
      if (!aggregate.groupingExpressions().allSatisfy(key -> isPinned(key, pinned))) {
        throw Fault.check(
                UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__NON_CORRELATED_COLUMNS_IN_GROUP_BY,
                subquery.origin(),
                Quote.joined(
                    aggregate
                        .groupingExpressions()
                        .reject(key -> isPinned(key, pinned))
                        .collect(Expression::prettyName),
                    ","))
            .raise();
      }
    }
  }

  private static boolean isPinned(Expression key, MutableList<Expression> pinned) {
    return Semantics.contains(pinned, key)
        || (!(key instanceof Attribute)
            && key.children().allSatisfy(child -> isPinned(child, pinned)));
  }

  /**
   * What the filters equate with outer columns or constants, on the paths that keep values as they
   * are.
   */
  private static void collectPinned(Plan plan, Settings settings, MutableList<Expression> pinned) {
    boolean lenient = settings.get(SqlConf.SCALAR_SUBQUERY_GROUPS_BY_ANY_PREDICATE);
    if (plan instanceof Filter filter) {
      for (Expression condition : CorrelationChecks.conjuncts(filter.condition())) {
        if (lenient && condition.has(Trait.OUTER_REFERENCE)) {
          condition.forEach(Trait.COLUMN, Attribute.class, pinned::add);
        } else if (settings.has(Capability.GROUPING_BY_CONSTANT_COLUMNS)
            && condition instanceof Call call
            && (call.is(Operator.EQUAL) || call.is(Operator.NULL_SAFE_EQUAL))) {
          ImmutableList<Expression> local = call.arguments().select(side -> side.has(Trait.COLUMN));
          if (local.size() == 1 && !local.getOnly().has(Trait.OUTER_REFERENCE)) {
            pinned.add(local.getOnly());
          }
        }
      }
    }
    for (Plan child : plan.children()) {
      boolean changesValues =
          plan instanceof Union
              || (plan instanceof Join join
                  && !join.type().preserves(child == join.left() ? 0 : 1));
      if (lenient || !changesValues) {
        collectPinned(child, settings, pinned);
      }
    }
  }
}

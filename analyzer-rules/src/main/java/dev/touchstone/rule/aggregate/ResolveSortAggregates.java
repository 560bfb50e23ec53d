package dev.touchstone.rule.aggregate;

import static dev.touchstone.error.Condition.MISSING_ATTRIBUTES__RESOLVED_ATTRIBUTE_MISSING_FROM_INPUT;
import static dev.touchstone.error.Condition.UNRESOLVED_COLUMN__WITH_SUGGESTION;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.MissingColumn;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.routine.SqlFunctionCall;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Columns;
import dev.touchstone.scope.Rounds;
import dev.touchstone.scope.Scope;
import dev.touchstone.scope.Semantics;
import dev.touchstone.tree.Trait;
import java.util.Set;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Has the aggregate below an ORDER BY, or below its HAVING, compute what the keys need.
 *
 * <pre>
 * Sort [max(v#1) ASC]              =>   Project [k#0]
 * +- Aggregate [k#0], [k#0]             +- Sort [max(v)#2 ASC]
 *                                          +- Aggregate [k#0], [k#0, max(v#1) AS max(v)#2]
 * </pre>
 */
public final class ResolveSortAggregates implements Rule<Sort> {
  @Override
  public Plan rewrite(Sort sort, Scope scope) {
    Aggregate aggregate = Aggregate.atTopOf(sort.child());
    if (aggregate == null || sort.isMatched() || sort.has(Trait.UNRESOLVED)) {
      return sort;
    }
    if (sort.aggregateInReach(scope.settings()) == null) {
      return sort.matched(sort.order(), sort.child());
    }
    Columns columns = scope.columnsOf(sort);
    if (columns == null) {
      return sort;
    }
    if (aggregate.has(Trait.LATERAL_ALIAS)
        && !sort.has(Trait.MISSING_COLUMN)
        && Rounds.splitsBeforeAddingSortKeys(aggregate)) {
      // Spark then rejects a key such as count(*), which names no column.
      return sort.matched(sort.order(), sort.child());
    }
    if (SqlFunctionCall.isIn(aggregate)) {
      rejectInputColumns(sort, aggregate);
      boolean isLate =
          sort.expressionsHave(Trait.COLUMN)
              || (sort.child() == aggregate && !Rounds.addsSortKeysBeforeInlining(aggregate));
      if (isLate && sort.expressionsHave(Trait.AGGREGATE) && !sort.has(Trait.MISSING_COLUMN)) {
        return sort.matched(sort.order(), sort.child());
      }
    }
    AggregateExtender extender = new AggregateExtender(aggregate, scope);
    ImmutableList<Expression> order =
        sort.order().collect(key -> key.mapChildren(extender::pushDown));
    if (Trait.any(order, Trait.MISSING_COLUMN)) {
      Set<MissingColumn> leftovers = LeftoverColumns.in(order);
      return sort.mapExpressions(
          key -> LeftoverColumns.resolveAgain(key, leftovers, columns::inOuterQuery));
    }
    Aggregate widened = extender.aggregate(sort.origin());
    Plan child = sort.child() instanceof Filter filter ? filter.withChild(widened) : widened;
    return Project.restoring(sort.output(), sort.matched(order, child));
  }

  /** Inlining a SQL function puts a projection between the sort and the aggregate's input. */
  private static void rejectInputColumns(Sort sort, Aggregate aggregate) {
    MissingColumn mark =
        sort.order()
            .flatCollect(key -> key.find(Trait.MISSING_COLUMN, MissingColumn.class))
            .detect(
                each ->
                    sort.expressionsHave(Trait.AGGREGATE)
                        || !Semantics.contains(
                            aggregate.groupingExpressions(), each.toAttribute()));
    if (mark == null) {
      return;
    }
    if (Rounds.inlinesBeforeBinding(aggregate) || sort.order().anySatisfy(Rounds::hasAddedCast)) {
      throw Fault.check(
              UNRESOLVED_COLUMN__WITH_SUGGESTION,
              mark.origin(),
              Quote.id(mark.nameParts()),
              Quote.ids(aggregate.output().collect(Attribute::name)))
          .raise();
    }
    throw Fault.check(
            MISSING_ATTRIBUTES__RESOLVED_ATTRIBUTE_MISSING_FROM_INPUT,
            sort.origin(),
            mark.toAttribute(),
            aggregate.output(),
            sort,
            "Beside a SQL function, ORDER BY sees only the select list and plain keys; select the value under an alias, and order by that.")
        .raise();
  }
}

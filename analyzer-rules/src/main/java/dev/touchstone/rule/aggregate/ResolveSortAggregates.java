package dev.touchstone.rule.aggregate;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.MissingColumn;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.Sort;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Columns;
import dev.touchstone.scope.Rounds;
import dev.touchstone.scope.Scope;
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
        && (sort.expressionsHave(Trait.COLUMN) || Rounds.splitsBeforeAddingSortKeys(aggregate))) {
      // Spark then rejects a key such as count(*), which names no column.
      return sort.matched(sort.order(), sort.child());
    }
    if (aggregate.has(Trait.LATERAL_ALIAS)
        && sort.hasPosition()
        && sort.expressionsHave(Trait.AGGREGATE)) {
      // A position makes the sort wait until the lateral aliases are split off.
      SqlFunctionsUnderSort.requireGrouped(sort, aggregate);
      return sort.matched(sort.order().collect(MissingColumn::unmark), sort.child());
    }
    if (SqlFunctionsUnderSort.comeFirst(sort, aggregate)) {
      return sort.matched(sort.order().collect(MissingColumn::unmark), sort.child());
    }
    Plan overSplit = SqlFunctionsUnderSort.overSplit(sort, aggregate, scope);
    if (overSplit != null) {
      return overSplit;
    }
    AggregateExtender extender = new AggregateExtender(aggregate, scope);
    ImmutableList<Expression> order =
        sort.order().collect(key -> key.mapChildren(extender::pushDown));
    if (Trait.any(order, Trait.MISSING_COLUMN)) {
      Set<MissingColumn> leftovers = LeftoverColumns.in(order);
      return sort.mapExpressions(
          key ->
              LeftoverColumns.resolveAgain(
                  key, leftovers, columns::inOuterQuery, scope.environment()));
    }
    Aggregate widened = extender.aggregate(sort.origin());
    Plan child = sort.child() instanceof Filter filter ? filter.withChild(widened) : widened;
    return Project.restoring(sort.output(), sort.matched(order, child));
  }
}

package dev.touchstone.rule.aggregate;

import dev.touchstone.error.FaultException;
import dev.touchstone.expression.unresolved.MissingColumn;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.routine.SqlFunctionCall;
import dev.touchstone.scope.MissingAttributes;
import dev.touchstone.scope.Rounds;
import dev.touchstone.scope.Semantics;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.MutableList;

/** What becomes of an ORDER BY over an aggregate, where either calls a SQL function. */
final class SqlFunctionsUnderSort {
  private SqlFunctionsUnderSort() {}

  /**
   * Whether Spark turns to the functions before it has the aggregate compute the keys. It then
   * rejects a key that calls one, or that aggregates.
   *
   * @throws FaultException if a key names a column that is out of reach by then
   */
  static boolean comeFirst(Sort sort, Aggregate aggregate) {
    boolean isSplit = SqlFunctionCall.isIn(aggregate);
    boolean calls = SqlFunctionCall.isIn(sort);
    if (!isSplit) {
      return calls;
    }
    // Inlining puts a projection between the sort and the aggregate's input.
    MutableList<MissingColumn> marks = marksOf(sort);
    boolean isBoundLate = sort.hasPosition() || Rounds.inlinesBeforeBinding(aggregate);
    if (isBoundLate || sort.order().anySatisfy(Rounds::hasAddedCast)) {
      requireGrouped(sort, aggregate);
    }
    if (!isBoundLate && !calls && marks.notEmpty()) {
      throw missing(marks.getFirst(), sort, aggregate);
    }
    return (calls || sort.expressionsHave(Trait.AGGREGATE))
        && (sort.expressionsHave(Trait.COLUMN | Trait.MISSING_COLUMN)
            || (sort.child() == aggregate && !Rounds.addsSortKeysBeforeInlining(aggregate)));
  }

  /** Through a projection above the aggregate, a sort reaches only the grouping keys. */
  static void requireGrouped(Sort sort, Aggregate aggregate) {
    for (MissingColumn mark : marksOf(sort)) {
      if (!Semantics.contains(aggregate.groupingExpressions(), mark.toAttribute())) {
        throw mark.unresolvedAmong(aggregate.output()).raise();
      }
    }
  }

  private static MutableList<MissingColumn> marksOf(Sort sort) {
    return sort.order()
        .toList()
        .flatCollect(key -> key.find(Trait.MISSING_COLUMN, MissingColumn.class));
  }

  private static FaultException missing(MissingColumn mark, Sort sort, Aggregate aggregate) {
    return MissingAttributes.of(
            Lists.immutable.of(mark.toAttribute()),
            aggregate.output(),
            sort,
            sort.origin(),
            "Beside a SQL function, ORDER BY sees only the select list; select the value under an alias, and order by that.")
        .raise();
  }
}

package dev.touchstone.rule.aggregate;

import dev.touchstone.error.FaultException;
import dev.touchstone.expression.unresolved.MissingColumn;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.routine.SqlFunctionCall;
import dev.touchstone.rule.name.Widening;
import dev.touchstone.rule.routine.SplitSqlFunctionAggregates;
import dev.touchstone.scope.MissingAttributes;
import dev.touchstone.scope.Rounds;
import dev.touchstone.scope.Scope;
import dev.touchstone.scope.Semantics;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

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
    boolean isBoundLate = isBoundLate(sort, aggregate);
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

  /**
   * The sort over the grouping keys that it names, if Spark brings them up through the projection
   * of the functions. Otherwise null.
   */
  static @Nullable Plan overSplit(Sort sort, Aggregate aggregate, Scope scope) {
    if (sort.child() != aggregate
        || !sort.expressionsHave(Trait.MISSING_COLUMN)
        || !SqlFunctionCall.isIn(aggregate)
        || !isBoundLate(sort, aggregate)
        || aggregate.has(Trait.LATERAL_ALIAS | Trait.MISSING_COLUMN)
        || aggregate.childrenHave(Trait.PENDING)) {
      return null;
    }
    Plan widened =
        Widening.reaching(marksOf(sort).collect(MissingColumn::toAttribute))
            .apply(SplitSqlFunctionAggregates.split(aggregate, scope));
    return Project.restoring(
        sort.output(), sort.matched(sort.order().collect(MissingColumn::unmark), widened));
  }

  private static boolean isBoundLate(Sort sort, Aggregate aggregate) {
    return sort.hasPosition() || Rounds.inlinesBeforeBinding(aggregate);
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

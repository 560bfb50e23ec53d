package dev.touchstone.rule.aggregate;

import static dev.touchstone.error.Condition.UNRESOLVED_ALL_IN_GROUP_BY;

import dev.touchstone.error.Fault;
import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedAll;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Plan;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.GroupingColumns;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Groups by every item of the select list that holds no aggregate function.
 *
 * <pre>
 * Aggregate [ALL], [a#0, count(1) AS n#1]   =>   Aggregate [a#0], [a#0, count(1) AS n#1]
 * </pre>
 */
public final class ResolveGroupByAll implements Rule<Aggregate> {
  @Override
  public Plan rewrite(Aggregate aggregate, Scope scope) {
    if (!(aggregate.groupingExpressions().getFirst() instanceof UnresolvedAll all)) {
      return aggregate;
    }
    ImmutableList<Expression> items = aggregate.aggregateExpressions();
    ImmutableList<Expression> keys =
        items
            .reject(ResolveGroupByAll::aggregates)
            .collect(item -> GroupingColumns.keyOf(item, all.origin()));
    if (keys.isEmpty() && items.anySatisfy(ResolveGroupByAll::hasBareColumn)) {
      throw Fault.check(UNRESOLVED_ALL_IN_GROUP_BY, aggregate.origin()).raise();
    }
    return aggregate.byAll(keys);
  }

  /** For Spark, count(*) OVER () counts too. */
  private static boolean aggregates(Expression item) {
    return item.find(Trait.AGGREGATE | Trait.WINDOW, AggregateExpression.class).notEmpty();
  }

  private static boolean hasBareColumn(Expression part) {
    return part instanceof Attribute
        || (!(part instanceof AggregateExpression)
            && part.children().anySatisfy(ResolveGroupByAll::hasBareColumn));
  }
}

package dev.touchstone.rule.aggregate;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.MissingColumn;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.unresolved.UnresolvedHaving;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.HavingColumns;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import java.util.Set;
import java.util.function.BiFunction;
import org.eclipse.collections.api.factory.Lists;

/**
 * Turns HAVING into a filter over the aggregate, which computes what the condition needs.
 *
 * <pre>
 * Having (max(v#1) > 1)            =>   Project [k#0]
 * +- Aggregate [k#0], [k#0]             +- Filter (max(v)#2 > 1)
 *                                          +- Aggregate [k#0], [k#0, max(v#1) AS max(v)#2]
 * </pre>
 */
public final class ResolveHaving implements Rule<UnresolvedHaving> {
  @Override
  public Plan rewrite(UnresolvedHaving having, Scope scope) {
    if (!(having.child() instanceof Aggregate)) {
      return having.child().isResolved()
          ? Filter.of(having.condition(), having.child(), having.origin())
          : having;
    }
    return isCorrelated(having)
        ? having
        : toFilter(having, scope, (condition, extender) -> condition);
  }

  /** Whether a subquery of the condition uses this query's columns. */
  public static boolean isCorrelated(UnresolvedHaving having) {
    return isCorrelated(having.condition());
  }

  private static boolean isCorrelated(Expression part) {
    return part instanceof SubqueryExpression subquery
        ? subquery.outerColumns().notEmpty()
        : part.has(Trait.SUBQUERY) && part.children().anySatisfy(ResolveHaving::isCorrelated);
  }

  /**
   * The filter for a HAVING, or the HAVING itself if it has to wait.
   *
   * @param finish what else to do to the condition once the aggregate has been widened for it
   */
  public static Plan toFilter(
      UnresolvedHaving having,
      Scope scope,
      BiFunction<Expression, AggregateExtender, Expression> finish) {
    if (!having.condition().isResolved()
        || !(having.child() instanceof Aggregate aggregate)
        || aggregate.has(Trait.UNRESOLVED)
        || !(scope.columnsOf(having) instanceof HavingColumns columns)) {
      return having;
    }
    AggregateExtender extender = new AggregateExtender(aggregate, scope);
    Expression condition = extender.pushDown(having.condition());
    if (condition.has(Trait.MISSING_COLUMN)) {
      // Some name means an alias after all. Bind those names, and start again.
      Set<MissingColumn> leftovers = LeftoverColumns.in(Lists.immutable.of(condition));
      return UnresolvedHaving.of(
          LeftoverColumns.resolveAgain(
              having.condition(), leftovers, columns::withoutAggregateInput, scope.environment()),
          aggregate,
          having.origin());
    }
    Filter filter =
        Filter.of(
            finish.apply(condition, extender),
            extender.aggregate(having.origin()),
            having.origin());
    return Project.restoring(aggregate.output(), filter);
  }
}

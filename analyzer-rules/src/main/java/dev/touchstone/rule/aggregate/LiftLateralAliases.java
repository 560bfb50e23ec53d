package dev.touchstone.rule.aggregate;

import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__LATERAL_COLUMN_ALIAS_IN_AGGREGATE_FUNC;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__LATERAL_COLUMN_ALIAS_IN_AGGREGATE_WITH_WINDOW_AND_HAVING;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.LateralAliasReference;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.unresolved.UnresolvedHaving;
import dev.touchstone.rule.Rule;
import dev.touchstone.rule.name.ResolveLateralAliases;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;

/**
 * Splits an aggregate whose select list uses its own aliases: the functions and keys stay, and the
 * rest goes to a projection above, where the aliases are resolved as in any other.
 *
 * <pre>
 * Aggregate [max(a#0) AS x#1, lateral(x#1)]   =>   Project [max(a)#2 AS x#1, lateral(x#1)]
 *                                                  +- Aggregate [max(a#0) AS max(a)#2]
 * </pre>
 */
public final class LiftLateralAliases implements Rule<Aggregate> {
  @Override
  public Plan rewrite(Aggregate aggregate, Scope scope) {
    if (!aggregate.has(Trait.LATERAL_ALIAS)
        || aggregate.has(Trait.UNRESOLVED | Trait.MISSING_COLUMN | Trait.GROUPING)) {
      return aggregate;
    }
    ImmutableList<Expression> items = aggregate.aggregateExpressions();
    ResolveLateralAliases.rejectInWindows(items);
    if (aggregate.has(Trait.WINDOW) && scope.parent() instanceof UnresolvedHaving) {
      throw Fault.resolution(
              UNSUPPORTED_FEATURE__LATERAL_COLUMN_ALIAS_IN_AGGREGATE_WITH_WINDOW_AND_HAVING,
              aggregate.origin(),
              Quote.id(
                  items
                      .flatCollect(
                          item -> item.find(Trait.LATERAL_ALIAS, LateralAliasReference.class))
                      .getFirst()
                      .column()
                      .name()))
          .raise();
    }
    if (scope.keepsShape() && !aggregate.has(Trait.WINDOW | Trait.GENERATOR)) {
      return aggregate;
    }
    AggregateExtender extender =
        new AggregateExtender(aggregate.withAggregateExpressions(Lists.immutable.empty()), scope);
    ImmutableList<Expression> above =
        items.collect(
            item ->
                item instanceof Alias
                    ? item.mapChildren(extender::pushDown)
                    : extender.pushDown(item));
    Aggregate below = extender.aggregate();
    if (below.has(Trait.LATERAL_ALIAS)) {
      Expression function =
          Alias.strip(below.expressions().detect(item -> item.has(Trait.LATERAL_ALIAS)));
      throw Fault.resolution(
              UNSUPPORTED_FEATURE__LATERAL_COLUMN_ALIAS_IN_AGGREGATE_FUNC,
              aggregate.origin(),
              Quote.id(
                  function
                      .find(Trait.LATERAL_ALIAS, LateralAliasReference.class)
                      .getFirst()
                      .column()
                      .name()),
              function)
          .raise();
    }
    // A column or a correlated subquery that is neither grouped nor aggregated: the final check
    // names it.
    IntHashSet computed = Attribute.ids(below.output());
    boolean isComplete =
        above.allSatisfy(
            item ->
                item.find(Trait.COLUMN, Attribute.class)
                    .allSatisfy(column -> computed.contains(column.id())));
    boolean isCorrelated =
        above
            .flatCollect(item -> item.find(Trait.SUBQUERY, SubqueryExpression.class))
            .anySatisfy(
                subquery ->
                    subquery.kind() == SubqueryExpression.Kind.SCALAR
                        && subquery.has(Trait.COLUMN));
    return isComplete && !isCorrelated ? Project.of(above, below, aggregate.origin()) : aggregate;
  }
}

package dev.touchstone.rule.grouping;

import static dev.touchstone.error.Condition.UNRESOLVED_COLUMN__WITH_SUGGESTION;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.MissingColumn;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Distinct;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.pipe.PipeOperator;
import dev.touchstone.rule.Rule;
import dev.touchstone.rule.aggregate.AggregateExtender;
import dev.touchstone.scope.Rounds;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Computes {@code grouping} and {@code grouping_id} in a HAVING or an ORDER BY from the column that
 * numbers the sets.
 *
 * <pre>
 * Sort [grouping(a#2) ASC]   =>   Sort [cast(shiftright(spark_grouping_id#3, 0) &amp; 1) ASC]
 * </pre>
 */
public final class ResolveGroupingFunctions implements Rule<UnaryPlan> {
  @Override
  public int needs() {
    return Trait.GROUPING;
  }

  @Override
  public Plan rewrite(UnaryPlan clause, Scope scope) {
    if (!(clause instanceof Filter || clause instanceof Sort)
        || clause.has(Trait.UNRESOLVED)
        || !clause.child().isResolved()) {
      return clause;
    }
    boolean awaitsPushDown =
        clause instanceof Sort sort
            && !sort.isMatched()
            && sort.aggregateInReach(scope.settings()) != null;
    if (!awaitsPushDown && clause.has(Trait.MISSING_COLUMN)) {
      return clause;
    }
    ImmutableList<Expression> keys = keysBelow(clause);
    Attribute id = (Attribute) keys.getLast();
    if (awaitsPushDown) {
      Expression mark =
          MissingColumn.of(
              id,
              MissingColumn.Source.AGGREGATE_INPUT,
              Lists.immutable.of(id.name()),
              clause.origin());
      Plan replaced =
          clause.mapExpressions(new GroupingCalls(keys.take(keys.size() - 1), mark)::replaceIn);
      return Rounds.pushesKeysDownFirst(clause) ? clause : replaced;
    }
    GroupingCalls calls = new GroupingCalls(keys.take(keys.size() - 1), id);
    Aggregate adjacent = Aggregate.atTopOf(clause.child());
    boolean isAtHand = id.isAmong(clause.child().output());
    return clause.mapExpressions(
        expression -> {
          Expression replaced = calls.replaceIn(expression);
          if (replaced != expression && adjacent != null) {
            replaced = new AggregateExtender(adjacent, scope).pushDown(replaced);
          }
          return isAtHand
              ? replaced
              : replaced.replace(
                  Trait.COLUMN, part -> part.equals(id) ? MissingColumn.below(id) : part);
        });
  }

  /** The keys of the nearest aggregate, the last of which must number its sets. */
  private static ImmutableList<Expression> keysBelow(UnaryPlan clause) {
    boolean inReach = true;
    Plan plan = clause.child();
    while (!(plan instanceof Aggregate) && plan.children().notEmpty()) {
      inReach &=
          plan instanceof UnaryPlan
              && !(plan instanceof SubqueryAlias
                  || plan instanceof PipeOperator
                  || plan instanceof Distinct);
      plan = plan.children().getFirst();
    }
    if (plan instanceof Aggregate aggregate) {
      ImmutableList<Expression> keys = aggregate.groupingExpressions();
      if (keys.isEmpty() && clause instanceof Sort) {
        // GROUPING SETS (()) leaves the same aggregate as no GROUP BY does, but another verdict.
        throw Fault.unsupported(Feature.GROUPING_OF_ONE_GROUP, clause.origin()).raise();
      }
      if (keys.notEmpty()
          && keys.getLast() instanceof Attribute id
          && id.name().equals(GroupingCalls.ID_COLUMN)) {
        if (inReach) {
          return keys;
        }
        clause.expressions().forEach(new GroupingCalls(keys.take(keys.size() - 1), id)::replaceIn);
        throw Fault.check(
                UNRESOLVED_COLUMN__WITH_SUGGESTION,
                clause.origin(),
                Quote.id(GroupingCalls.ID_COLUMN),
                Quote.ids(clause.child().output().collect(Attribute::name)))
            .raise();
      }
    }
    throw GroupingCalls.withoutSets(Fault.Stage.RESOLUTION, clause.origin()).raise();
  }
}

package dev.touchstone.rule.routine;

import static dev.touchstone.error.Condition.NESTED_AGGREGATE_FUNCTION;

import dev.touchstone.error.Fault;
import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.LambdaFunction;
import dev.touchstone.expression.NamedExpression;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.routine.SqlFunctionCall;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.scope.Semantics;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/**
 * Takes the calls of SQL functions out of an aggregate. Those in keys and inside aggregate
 * functions go below it, and the others above.
 *
 * <pre>
 * Aggregate [g(a#0)], [f(sum(b#1))]   =>   Project [f(sum(b)#3)]
 *                                          +- Aggregate [g#2], [sum(b#1) AS sum(b)#3]
 *                                             +- Project [a#0, b#1, g(a#0) AS g#2]
 * </pre>
 */
public final class SplitSqlFunctionAggregates implements Rule<Aggregate> {
  @Override
  public Plan rewrite(Aggregate aggregate, Scope scope) {
    return InlineSqlFunctions.isReady(aggregate, scope) ? split(aggregate, scope) : aggregate;
  }

  /** The projection above the aggregate, whose calls are still to be inlined. */
  public static Plan split(Aggregate written, Scope scope) {
    Aggregate aggregate = (Aggregate) LateCalls.marked(written, true, scope);
    MutableList<Expression> below = Lists.mutable.empty();
    ImmutableList<Expression> keys =
        aggregate
            .groupingExpressions()
            .collect(
                key ->
                    key.replace(
                        Trait.PENDING,
                        part -> {
                          if (part instanceof SqlFunctionCall call && toKey(call, below) == call) {
                            below.add(Alias.of(call, call.function().toString(), scope.newId()));
                          }
                          return toKey(part, below);
                        }));
    MutableList<Expression> kept = Lists.mutable.empty();
    ImmutableList<Expression> above =
        aggregate
            .aggregateExpressions()
            .collect(
                item ->
                    lifted(item.replace(Trait.PENDING, part -> toKey(part, below)), kept, scope));
    for (SqlFunctionCall call : kept.flatCollect(InlineSqlFunctions::callsIn)) {
      if (call.has(Trait.AGGREGATE)) {
        throw Fault.check(NESTED_AGGREGATE_FUNCTION, call.origin()).raise();
      }
    }
    ImmutableList<Expression> items =
        kept.collect(item -> InlineSqlFunctions.overColumns(item, below, scope)).toImmutable();
    Plan child = aggregate.child();
    Plan input =
        below.isEmpty()
            ? child
            : Project.of(
                Nodes.concat(child.output(), below.toImmutable()), child, aggregate.origin());
    return Project.of(
        above, Aggregate.of(keys, items, input, aggregate.origin()), aggregate.origin());
  }

  /** A key that GROUP BY took by position is the item itself, even if it is not deterministic. */
  private static Expression toKey(Expression part, MutableList<Expression> calls) {
    return part instanceof SqlFunctionCall
            && calls.detect(alias -> Alias.strip(alias).equals(part) || Semantics.same(alias, part))
                instanceof Alias same
        ? same.toAttribute()
        : part;
  }

  /**
   * The expression over the aggregate's output, to which its parts without such calls are added.
   */
  private static Expression lifted(Expression part, MutableList<Expression> kept, Scope scope) {
    if (callsOutsideAggregates(part)
        || part instanceof LambdaFunction
        || ResolveSqlFunctions.readsOuterLambda(part)) {
      return part.mapChildren(child -> lifted(child, kept, scope));
    }
    Expression item =
        part instanceof Alias || part instanceof Attribute
            ? part
            : Alias.of(part, part.prettyName(), scope.newId());
    kept.add(item);
    return ((NamedExpression) item).toAttribute();
  }

  private static boolean callsOutsideAggregates(Expression part) {
    return part.has(Trait.PENDING)
        && !(part instanceof AggregateExpression)
        && (part instanceof SqlFunctionCall
            || part.children().anySatisfy(SplitSqlFunctionAggregates::callsOutsideAggregates));
  }
}

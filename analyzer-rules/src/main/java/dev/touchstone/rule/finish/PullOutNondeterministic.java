package dev.touchstone.rule.finish;

import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.RepartitionByExpression;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Trait;
import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Computes the nondeterministic parts of sorting, partitioning and grouping keys once a row.
 *
 * <pre>
 * Sort [rand(1) ASC]   =>   Project [a#0]
 *                           +- Sort [_nondeterministic#1 ASC]
 *                              +- Project [a#0, rand(1) AS _nondeterministic#1]
 * </pre>
 */
public final class PullOutNondeterministic implements Rule<UnaryPlan> {
  @Override
  public Plan rewrite(UnaryPlan operator, Scope scope) {
    if (!operator.has(Trait.NONDETERMINISTIC) || !operator.isResolved()) {
      return operator;
    }
    Map<Expression, Alias> pulled = new LinkedHashMap<>();
    keysOf(operator).forEach(key -> collect(key, pulled, scope));
    if (pulled.isEmpty()) {
      return operator;
    }
    ImmutableList<Expression> columns =
        Nodes.<Expression>widen(operator.child().output()).newWithAll(pulled.values());
    Plan rewritten =
        operator
            .withChild(Project.of(columns, operator.child(), operator.origin()))
            .mapExpressions(
                expression ->
                    expression.replace(
                        Trait.NONDETERMINISTIC,
                        part -> {
                          Alias column = pulled.get(part);
                          return column == null ? part : column.toAttribute();
                        }));
    return Project.restoring(operator.output(), rewritten);
  }

  private static ImmutableList<Expression> keysOf(Plan operator) {
    if (operator instanceof Aggregate aggregate) {
      return aggregate.groupingExpressions();
    }
    return operator instanceof Sort || operator instanceof RepartitionByExpression
        ? operator.expressions()
        : Lists.immutable.empty();
  }

  private static void collect(Expression expression, Map<Expression, Alias> pulled, Scope scope) {
    if (expression instanceof Call call
        && (call.routine().traits() & Trait.NONDETERMINISTIC) != 0) {
      pulled.computeIfAbsent(call, value -> Alias.of(value, "_nondeterministic", scope.newId()));
    }
    if (expression.has(Trait.NONDETERMINISTIC)) {
      expression.children().forEach(child -> collect(child, pulled, scope));
    }
  }
}

package dev.touchstone.rule.window;

import static dev.touchstone.error.Condition.MISSING_WINDOW_SPECIFICATION;

import dev.touchstone.error.Allowance;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.expression.unresolved.WindowSpecReference;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.View;
import dev.touchstone.plan.unresolved.WithWindowDefinition;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.syntax.QueryTree;
import dev.touchstone.tree.Trait;

/**
 * Puts the windows of a WINDOW clause where they are named. The names are case-sensitive, and reach
 * into subqueries in FROM but not into subquery expressions.
 *
 * <pre>
 * WithWindowDefinition [w AS (ORDER BY b)]   =>   Project [sum(a) OVER (ORDER BY b)]
 * +- Project [sum(a) OVER w]
 * </pre>
 */
public final class ResolveWindowDefinitions implements Rule<WithWindowDefinition> {
  @Override
  public Plan rewrite(WithWindowDefinition clause, Scope scope) {
    return substitute(clause.child(), clause);
  }

  /** The fault of naming a window that no WINDOW clause defines. */
  public static Fault undefined(WindowSpecReference reference) {
    return Fault.resolution(MISSING_WINDOW_SPECIFICATION, reference.origin(), reference.name());
  }

  private static Plan substitute(Plan plan, WithWindowDefinition clause) {
    if (!plan.has(Trait.UNRESOLVED)
        || plan instanceof WithWindowDefinition
        || plan instanceof View) {
      return plan;
    }
    return plan.mapChildren(child -> substitute(child, clause))
        .mapExpressions(item -> item.replace(Trait.UNRESOLVED, part -> definition(part, clause)));
  }

  private static Expression definition(Expression part, WithWindowDefinition clause) {
    if (!(part instanceof WindowSpecReference reference)) {
      return part;
    }
    int index = clause.names().indexOf(reference.name());
    if (index >= 0) {
      Allowance.columns(
          QueryTree.nodesOf(clause.definitions().get(index)).size(), reference.origin());
    }
    return index >= 0
        ? clause.definitions().get(index)
        : InvalidExpression.of(
            undefined(reference).suggesting(reference.name(), clause.names()), reference);
  }
}

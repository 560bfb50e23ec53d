package dev.touchstone.explain;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.tree.Node;

/**
 * Takes a step in a whole plan. A listener sees only the rewritten node, and the executor has
 * rebuilt what lies above it, so the node is found by its place in the text and by equality.
 */
final class Replacement {
  private final Step step;
  private boolean isDone;

  private Replacement(Step step) {
    this.step = step;
  }

  static Plan apply(Plan whole, Step step) {
    return new Replacement(step).in(whole);
  }

  /** Looks in the executor's order, since each use of a view shares the nodes of its text. */
  private Plan in(Plan plan) {
    if (isDone) {
      return plan;
    }
    return takes(plan) ? (Plan) step.after() : plan.mapChildren(this::in).mapExpressions(this::in);
  }

  private Expression in(Expression expression) {
    if (isDone) {
      return expression;
    }
    if (takes(expression)) {
      return (Expression) step.after();
    }
    return expression instanceof SubqueryExpression subquery
        ? subquery.withPlan(in(subquery.plan()))
        : expression.mapChildren(this::in);
  }

  private boolean takes(Node node) {
    isDone = node.origin().equals(step.before().origin()) && node.equals(step.before());
    return isDone;
  }
}

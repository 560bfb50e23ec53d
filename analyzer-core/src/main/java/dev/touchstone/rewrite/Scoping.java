package dev.touchstone.rewrite;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import org.jspecify.annotations.Nullable;

/**
 * Derives the scope of each part of a node from the node's own scope and from the earlier parts.
 * Where a method returns null, the parts are closed to rules until the node itself is rewritten.
 */
public interface Scoping<S> {
  @Nullable S ofFirstChild(Plan parent, S scope);

  /** The scope of the child that follows the given, already rewritten, one. */
  S afterChild(Plan parent, Plan child, S childScope);

  S ofFirstExpression(Plan operator, S scope);

  /** The scope of the expression that follows the given, already rewritten, one. */
  S afterExpression(Expression expression, S expressionScope);

  @Nullable S ofOperands(Expression parent, S scope);

  S ofSubquery(SubqueryExpression subquery, S scope);
}

package dev.touchstone.rule;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.tree.Trait;

/** Gives names another chance, for the rules that add columns below an operator. */
public final class UnknownNames {
  private UnknownNames() {}

  /** The expression, with each name that no column fitted back in its place. */
  public static Expression retry(Expression expression) {
    return expression.replace(
        Trait.INVALID,
        part ->
            part instanceof InvalidExpression invalid && invalid.isUnknownName()
                ? invalid.original()
                : part);
  }
}

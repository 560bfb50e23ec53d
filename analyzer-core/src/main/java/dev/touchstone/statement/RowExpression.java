package dev.touchstone.statement;

import dev.touchstone.expression.Expression;

/** An expression of a definition over the table's own columns. */
public record RowExpression(Role role, Expression value) {
  /** What the expression is for. */
  public enum Role {
    CHECK,
    GENERATED_COLUMN,
    /** It only has to resolve, as the column of a key does. */
    REFERENCE
  }
}

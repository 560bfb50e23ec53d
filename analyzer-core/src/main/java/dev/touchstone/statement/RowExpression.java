package dev.touchstone.statement;

import dev.touchstone.expression.Expression;

/** An expression of CREATE TABLE over the table's own columns. */
public record RowExpression(Role role, Expression value) {
  /** What the expression is for. */
  public enum Role {
    CHECK,
    GENERATED_COLUMN
  }
}

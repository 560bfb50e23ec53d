package dev.touchstone.expression;

import dev.touchstone.tree.Text;

/** Writes constants as Spark does in a plan and in a column's name. */
final class LiteralText {
  private LiteralText() {}

  static void describe(Literal literal, Text text) {
    Object value = literal.value();
    text.add(value == null && text.isName() ? "NULL" : String.valueOf(value));
  }
}

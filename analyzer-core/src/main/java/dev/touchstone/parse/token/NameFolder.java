package dev.touchstone.parse.token;

import dev.touchstone.expression.Expression;

/**
 * Computes the text in {@code IDENTIFIER(…)}. What a name means steers all that follows, so the
 * parser asks for it as it reads.
 */
@FunctionalInterface
public interface NameFolder {
  /** The value of a parsed expression, or else a {@code FaultException}. */
  String fold(Expression text);
}

package dev.touchstone.function.operator;

import dev.touchstone.function.Family;

/**
 * The operators of logic and comparison, and the functions that spell them. Nearly every query
 * needs one.
 */
public final class OperatorFunctions extends Family {
  /** How most operators with two operands are written. */
  static final String INFIX = "({0} {name} {1})";

  @Override
  protected void declare() {
    include(new Logic());
    include(new Comparisons());
  }
}

package dev.touchstone.function.operator;

import dev.touchstone.function.Family;

/** The operators, the functions that spell them, and the conditional functions. */
public final class OperatorFunctions extends Family {
  /** How most operators with two operands are written. */
  static final String INFIX = "({0} {name} {1})";

  @Override
  protected void declare() {
    include(new Logic());
    include(new Comparisons());
    include(new Conditionals());
    include(new ValueChoices());
    include(new Likes());
    include(new Bits());
    include(new Arithmetic());
    include(new DateTimeArithmetic());
    include(new IntervalScaling());
  }
}

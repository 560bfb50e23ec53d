package dev.touchstone.function.operator;

import dev.touchstone.function.Family;

/** The operators on numbers, dates and intervals, and the functions that spell them. */
public final class ArithmeticOperators extends Family {
  @Override
  protected String title() {
    return "operator";
  }

  @Override
  protected void declare() {
    include(new Arithmetic());
    include(new DateTimeArithmetic());
    include(new IntervalScaling());
  }
}

package dev.touchstone.function.operator;

import dev.touchstone.function.Family;

/** The operators, and the functions that spell them. */
public final class OperatorFunctions extends Family {
  @Override
  protected void declare() {}
}

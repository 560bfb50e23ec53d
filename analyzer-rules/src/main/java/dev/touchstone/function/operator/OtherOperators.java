package dev.touchstone.function.operator;

import dev.touchstone.function.Family;

/** The conditional functions, LIKE and its kin, and the operators on bits. */
public final class OtherOperators extends Family {
  @Override
  protected String title() {
    return "operator";
  }

  @Override
  protected void declare() {
    include(new Conditionals());
    include(new ValueChoices());
    include(new Likes());
    include(new Bits());
  }
}

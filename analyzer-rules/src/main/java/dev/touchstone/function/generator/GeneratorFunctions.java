package dev.touchstone.function.generator;

import dev.touchstone.function.Family;

/** The functions that give rows. */
public final class GeneratorFunctions extends Family {
  @Override
  protected void declare() {}
}

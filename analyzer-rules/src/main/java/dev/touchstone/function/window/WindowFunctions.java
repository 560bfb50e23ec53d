package dev.touchstone.function.window;

import dev.touchstone.function.Family;

/** The functions that need OVER. */
public final class WindowFunctions extends Family {
  @Override
  protected void declare() {}
}

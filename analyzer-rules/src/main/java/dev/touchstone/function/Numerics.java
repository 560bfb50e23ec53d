package dev.touchstone.function;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the evaluations of several families do with numbers. */
public final class Numerics {
  private Numerics() {}

  /** A value that is a number, as a double. */
  public static double real(@Nullable Object value) {
    return ((Number) Objects.requireNonNull(value)).doubleValue();
  }
}

package dev.touchstone.type;

import static dev.touchstone.error.Condition.UNSUPPORTED_TIME_TYPE;

import dev.touchstone.error.Fault;
import dev.touchstone.tree.Origin;

/**
 * A time of day, kept as nanoseconds, with {@code precision} digits after the seconds. Spark's
 * defaults allow its literals, but nothing that computes one.
 */
public record TimeType(int precision) implements DataType {
  public static final TimeType DEFAULT = new TimeType(6);

  /** What Spark says to a cast to this type, and to arithmetic on it. */
  public static Fault disabled() {
    return Fault.resolution(UNSUPPORTED_TIME_TYPE, Origin.NONE);
  }

  @Override
  public String catalogString() {
    return "time(" + precision + ")";
  }

  @Override
  public String className() {
    return "TimeType(" + precision + ")";
  }
}

package dev.touchstone.type;

import static dev.touchstone.error.Condition.UNSUPPORTED_TIME_TYPE;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.tree.Origin;

/**
 * A time of day, kept as nanoseconds, with {@code precision} digits after the seconds. Spark's
 * defaults allow its literals, but nothing that computes one.
 */
public record TimeType(int precision) implements DataType {
  public static final TimeType DEFAULT = new TimeType(6);

  /** Rejects what computes a time, unless the setting allows it. */
  public static void requireEnabled(Settings settings) {
    if (!settings.get(SqlConf.TIME_TYPE)) {
      throw Fault.resolution(UNSUPPORTED_TIME_TYPE, Origin.NONE).raise();
    }
  }

  /** The most digits that a time can have in the session's Spark. */
  public static int mostDigits(Settings settings) {
    return settings.has(Capability.NANOSECOND_TIMES) ? 9 : DEFAULT.precision();
  }

  /** The time without the digits that this type lacks. */
  public long truncate(long nanos) {
    return nanos - nanos % (long) Math.pow(10, 9 - precision);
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

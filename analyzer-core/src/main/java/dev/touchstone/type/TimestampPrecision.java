package dev.touchstone.type;

import static dev.touchstone.error.Condition.FEATURE_NOT_ENABLED;
import static dev.touchstone.error.Condition.INVALID_TIMESTAMP_PRECISION;

import dev.touchstone.error.Fault;
import dev.touchstone.tree.Origin;

/** The digits of a second that a timestamp may be asked to keep. */
public final class TimestampPrecision {
  private static final int MICROSECONDS = 6;
  private static final int NANOSECONDS = 9;

  private TimestampPrecision() {}

  /** Throws for all but microseconds: the finer types are behind a setting. */
  public static void check(long digits, boolean isLocal, Fault.Stage stage) {
    if (digits < MICROSECONDS || digits > NANOSECONDS) {
      throw Fault.resolution(
              INVALID_TIMESTAMP_PRECISION,
              Origin.NONE,
              digits,
              isLocal ? "TIMESTAMP_NTZ" : "TIMESTAMP_LTZ")
          .in(stage)
          .raise();
    }
    if (digits > MICROSECONDS) {
      throw Fault.resolution(
              FEATURE_NOT_ENABLED,
              Origin.NONE,
              "Nanosecond-precision timestamp types",
              "spark.sql.timestampNanosTypes.enabled",
              "true")
          .in(stage)
          .raise();
    }
  }
}

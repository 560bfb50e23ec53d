package dev.touchstone.function.datetime;

import static dev.touchstone.error.Condition.CANNOT_PARSE_TIMESTAMP;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Condition;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.function.Arguments;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.value.DateTimes;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes and reads timestamps by the pattern in a call's second argument. */
final class Patterns {
  private Patterns() {}

  static String format(Arguments arguments, long micros) {
    try {
      return pattern(arguments, DatePattern.Use.WRITING, AtomicType.TIMESTAMP)
          .format(micros, arguments.settings().timeZone());
    } catch (DateTimeException e) {
      throw arguments.crash(e.getMessage());
    }
  }

  /** The first argument as a date or a timestamp. Only a string is read by the pattern. */
  static @Nullable Object read(Arguments arguments, AtomicType type, boolean fails) {
    ZoneId zone = arguments.settings().timeZone();
    Object value = arguments.get(0);
    Long micros =
        value instanceof String
            ? parse(arguments, type.isDate() ? AtomicType.TIMESTAMP : type, fails)
            : value instanceof Integer days
                ? Long.valueOf(DateTimes.daysToMicros(days, zone))
                : (Long) value;
    return micros != null && type.isDate() ? (Object) DateTimes.microsToDays(micros, zone) : micros;
  }

  private static @Nullable Long parse(Arguments arguments, DataType type, boolean fails) {
    if (arguments.isNull(1)) {
      return null;
    }
    try {
      return (Long)
          pattern(arguments, DatePattern.Use.READING, type)
              .parse(arguments.string(0), type, arguments.settings().timeZone());
    } catch (DateTimeException e) {
      if (fails) {
        Quote tolerant =
            Quote.id(arguments.call().dataType().isDate() ? "try_to_date" : "try_to_timestamp");
        throw arguments.error(
            CANNOT_PARSE_TIMESTAMP, String.valueOf(e.getMessage()), tolerant, arguments.string(0));
      }
      return null;
    }
  }

  private static DatePattern pattern(Arguments arguments, DatePattern.Use use, DataType type) {
    try {
      return new DatePattern(
          arguments.string(1),
          use,
          DatePattern.policyFor(type, arguments.settings()),
          Locale.US,
          false);
    } catch (FaultException e) {
      // For a wall clock, Spark does not say what is wrong with a constant pattern.
      throw type == AtomicType.TIMESTAMP_NTZ
              && arguments.call().arguments().get(1).isFoldable()
              && !e.fault().isUnsupported()
          ? arguments.error(
              arguments.settings().has(Capability.CONDITION_OF_WALL_CLOCK_PATTERNS)
                  ? Condition.INVALID_DATETIME_PATTERN__WITH_SUGGESTION
                  : Condition._LEGACY_ERROR_TEMP_2130,
              Quote.string(arguments.string(1)))
          : e;
    }
  }
}

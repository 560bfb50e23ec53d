package dev.touchstone.function.datetime;

import static dev.touchstone.error.Condition.DATETIME_OVERFLOW;

import dev.touchstone.function.Arguments;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.value.DateTimes;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalUnit;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Evaluates the functions that count, add or cut off calendar units. */
final class Calendars {
  private static final long SECONDS_PER_DAY = 86_400;
  private static final double SECONDS_PER_MONTH = 31.0 * SECONDS_PER_DAY;

  private Calendars() {}

  static @Nullable Object truncateDate(Arguments arguments) {
    UnaryOperator<LocalDate> start =
        arguments.isNull(1) ? null : startOfPeriod(arguments.string(1));
    return start == null || arguments.isNull(0)
        ? null
        : DateTimes.days(start.apply(DateFunctions.date(arguments, 0)));
  }

  static @Nullable Object truncateTimestamp(Arguments arguments) {
    String name = arguments.isNull(0) ? "" : arguments.string(0).toUpperCase(Locale.ROOT);
    UnaryOperator<LocalDate> start = startOfPeriod(name);
    TemporalUnit unit =
        switch (name) {
          case "DD" -> ChronoUnit.DAYS;
          case "DAY", "HOUR", "MINUTE", "SECOND", "MILLISECOND", "MICROSECOND" -> unit(arguments);
          default -> null;
        };
    if ((start == null && unit == null) || arguments.isNull(1)) {
      return null;
    }
    // In an hour that the clock shows twice, the time keeps its offset.
    ZonedDateTime time =
        DateTimes.instant(arguments.bigint(1)).atZone(arguments.settings().timeZone());
    return DateTimes.micros(
        (start == null
                ? time.truncatedTo(unit)
                : start.apply(time.toLocalDate()).atStartOfDay(time.getZone()))
            .toInstant());
  }

  private static @Nullable UnaryOperator<LocalDate> startOfPeriod(String period) {
    return switch (period.toUpperCase(Locale.ROOT)) {
      case "YEAR", "YYYY", "YY" -> date -> date.withDayOfYear(1);
      case "QUARTER" -> date -> date.with(IsoFields.DAY_OF_QUARTER, 1);
      case "MONTH", "MM", "MON" -> date -> date.withDayOfMonth(1);
      case "WEEK" -> date -> date.with(DayOfWeek.MONDAY);
      default -> null;
    };
  }

  static Object add(Arguments arguments) {
    ZonedDateTime start =
        DateTimes.instant(arguments.bigint(2)).atZone(DateFunctions.zone(arguments, 2));
    try {
      return DateTimes.micros(start.plus(arguments.bigint(1), unit(arguments)).toInstant());
    } catch (DateTimeException | ArithmeticException e) {
      throw arguments.error(
          DATETIME_OVERFLOW, "add " + arguments.bigint(1) + " " + arguments.string(0));
    }
  }

  static Object difference(Arguments arguments) {
    return DateFunctions.local(arguments, 1)
        .until(DateFunctions.local(arguments, 2), unit(arguments));
  }

  /** The unit that the first argument names. */
  private static TemporalUnit unit(Arguments arguments) {
    String name = arguments.string(0).toUpperCase(Locale.ROOT);
    return switch (name) {
      case "QUARTER" -> IsoFields.QUARTER_YEARS;
      case "DAYOFYEAR" -> ChronoUnit.DAYS;
      case "MILLISECOND" -> ChronoUnit.MILLIS;
      case "MICROSECOND" -> ChronoUnit.MICROS;
      default -> ChronoUnit.valueOf(name + "S");
    };
  }

  /** Whole months between equal or last days of their months; otherwise a month has 31 days. */
  static Object monthsBetween(Arguments arguments) {
    LocalDateTime end = DateFunctions.local(arguments, 0);
    LocalDateTime start = DateFunctions.local(arguments, 1);
    double months =
        (double)
            (end.getLong(ChronoField.PROLEPTIC_MONTH) - start.getLong(ChronoField.PROLEPTIC_MONTH));
    if (end.getDayOfMonth() == start.getDayOfMonth() || (isLastDay(end) && isLastDay(start))) {
      return months;
    }
    double exact =
        months
            + (double) (secondOfMonth(arguments, 0) - secondOfMonth(arguments, 1))
                / SECONDS_PER_MONTH;
    return arguments.bool(2) ? (double) Math.round(exact * 1e8) / 1e8 : exact;
  }

  private static boolean isLastDay(LocalDateTime time) {
    return time.getDayOfMonth() == time.toLocalDate().lengthOfMonth();
  }

  /** Earlier days count in full, and this one by the time that has passed since its midnight. */
  private static long secondOfMonth(Arguments arguments, int position) {
    LocalDate date = DateFunctions.local(arguments, position).toLocalDate();
    long midnight = DateTimes.daysToMicros(DateTimes.days(date), arguments.settings().timeZone());
    return date.getDayOfMonth() * SECONDS_PER_DAY
        + (arguments.bigint(position) - midnight) / DateTimes.MICROS_PER_SECOND;
  }

  /** The start of the bucket that holds a time. */
  static Object bucket(Arguments arguments) {
    TimeBuckets buckets =
        new TimeBuckets(
            arguments.bigint(0),
            (IntervalType) arguments.type(0),
            arguments.bigint(2),
            DateFunctions.zone(arguments, 1));
    return buckets.start(buckets.indexOf(arguments.bigint(1)));
  }
}

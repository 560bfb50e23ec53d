package dev.touchstone.function.datetime;

import dev.touchstone.type.IntervalType;
import dev.touchstone.type.value.CalendarInterval;
import dev.touchstone.type.value.DateTimes;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;

/**
 * Stretches of time that lie end to end, numbered from the one that starts at the origin. Months
 * and whole days go by the wall clock.
 *
 * @param width in months or in microseconds, as its type says
 */
public record TimeBuckets(long width, IntervalType type, long origin, ZoneId zone) {
  /** The number of the bucket that holds a time. */
  public long indexOf(long time) {
    if (isEven()) {
      return Math.floorDiv(Math.subtractExact(time, origin), width);
    }
    long distance =
        type.isYearMonth()
            ? at(origin).toLocalDateTime().until(at(time).toLocalDateTime(), ChronoUnit.MONTHS)
            : Math.subtractExact(time, origin);
    long index = 1 + distance / width;
    while (start(index) > time) {
      index--;
    }
    return index;
  }

  public long start(long index) {
    long distance = Math.multiplyExact(index, width);
    if (isEven()) {
      return Math.addExact(origin, distance);
    }
    CalendarInterval span = CalendarInterval.of(distance, type);
    return DateTimes.micros(
        at(origin)
            .plusMonths(span.months())
            .plusDays(span.days())
            .plus(span.microseconds(), ChronoUnit.MICROS)
            .toInstant());
  }

  private boolean isEven() {
    return !type.isYearMonth() && width < DateTimes.MICROS_PER_DAY;
  }

  private ZonedDateTime at(long time) {
    return DateTimes.instant(time).atZone(zone);
  }
}

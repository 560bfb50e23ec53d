package dev.touchstone.function;

import dev.touchstone.type.DataType;
import dev.touchstone.type.Types;
import dev.touchstone.type.value.CalendarInterval;
import dev.touchstone.type.value.DateTimes;

/** Gives the values of all three kinds of interval one form. */
public final class CalendarIntervals {
  private CalendarIntervals() {}

  /** The months, whole days and microseconds of an interval. */
  public static CalendarInterval of(Object interval, DataType type) {
    if (interval instanceof CalendarInterval mixed) {
      return mixed;
    }
    long amount = ((Number) interval).longValue();
    return Types.isYearMonth(type)
        ? new CalendarInterval((int) amount, 0, 0)
        : new CalendarInterval(
            0, (int) (amount / DateTimes.MICROS_PER_DAY), amount % DateTimes.MICROS_PER_DAY);
  }
}

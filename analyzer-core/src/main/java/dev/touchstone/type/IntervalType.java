package dev.touchstone.type;

import java.util.Locale;

/** A year-month or a day-time interval, from its largest unit to its smallest. */
public record IntervalType(Unit start, Unit end) implements DataType {
  /** The units, largest first. */
  public enum Unit {
    YEAR,
    MONTH,
    DAY,
    HOUR,
    MINUTE,
    SECOND
  }

  public boolean isYearMonth() {
    return start == Unit.YEAR || start == Unit.MONTH;
  }

  @Override
  public String catalogString() {
    return ("interval " + start + (start == end ? "" : " to " + end)).toLowerCase(Locale.ROOT);
  }
}

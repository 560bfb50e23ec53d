package dev.touchstone.type;

import java.util.Locale;

/** A year-month or a day-time interval, from its largest unit to its smallest. */
public record IntervalType(Unit start, Unit end) implements DataType {
  public static final IntervalType YEAR_MONTH = new IntervalType(Unit.YEAR, Unit.MONTH);
  public static final IntervalType DAYS = new IntervalType(Unit.DAY, Unit.DAY);
  public static final IntervalType DAY_TIME = new IntervalType(Unit.DAY, Unit.SECOND);

  /** The units, largest first. */
  public enum Unit {
    YEAR(0, 12),
    MONTH(1, 1),
    DAY(0, 86_400_000_000L),
    HOUR(1, 3_600_000_000L),
    MINUTE(2, 60_000_000),
    SECOND(3, 1_000_000);

    private final int number;
    private final long size;

    Unit(int number, long size) {
      this.number = number;
      this.size = size;
    }

    /** The months, or the microseconds, in one of this unit. */
    public long size() {
      return size;
    }
  }

  @Override
  public boolean isDayTime() {
    return !isYearMonth();
  }

  @Override
  public boolean isYearMonth() {
    return start == Unit.YEAR || start == Unit.MONTH;
  }

  /** The type of this kind that has every unit. */
  public IntervalType widest() {
    return isYearMonth() ? YEAR_MONTH : DAY_TIME;
  }

  /** The narrowest type that has the units of both, which must be of one kind. */
  public IntervalType spanning(IntervalType other) {
    return new IntervalType(
        start.compareTo(other.start) < 0 ? start : other.start,
        end.compareTo(other.end) > 0 ? end : other.end);
  }

  /** The integral type of the months or microseconds that a value is kept as. */
  public DataType storage() {
    return isYearMonth() ? AtomicType.INT : AtomicType.LONG;
  }

  /** The units as a literal ends with them: {@code DAY TO SECOND}. */
  public String qualifier() {
    return start == end ? start.name() : start + " TO " + end;
  }

  @Override
  public String catalogString() {
    return "interval " + qualifier().toLowerCase(Locale.ROOT);
  }

  @Override
  public String className() {
    return (isYearMonth() ? "YearMonth" : "DayTime")
        + "IntervalType("
        + start.number
        + ","
        + end.number
        + ")";
  }
}

package dev.touchstone.type.value;

import dev.touchstone.type.IntervalType;
import java.math.BigDecimal;
import java.util.StringJoiner;

/** A value of the legacy type INTERVAL, whose three parts do not convert into each other. */
public record CalendarInterval(int months, int days, long microseconds) {
  /** The months, or the days and microseconds, of an interval of the standard's. */
  public static CalendarInterval of(long amount, IntervalType type) {
    return type.isYearMonth()
        ? new CalendarInterval(Math.toIntExact(amount), 0, 0)
        : new CalendarInterval(
            0, (int) (amount / DateTimes.MICROS_PER_DAY), amount % DateTimes.MICROS_PER_DAY);
  }

  /** Throws an ArithmeticException if a part overflows. */
  public CalendarInterval plus(CalendarInterval other) {
    return new CalendarInterval(
        Math.addExact(months, other.months),
        Math.addExact(days, other.days),
        Math.addExact(microseconds, other.microseconds));
  }

  /** Throws an ArithmeticException if a part overflows. */
  public CalendarInterval negate() {
    return new CalendarInterval(
        Math.negateExact(months), Math.negateExact(days), Math.negateExact(microseconds));
  }

  /** As Spark writes it: {@code 1 years 2 days 0.5 seconds}. */
  @Override
  public String toString() {
    StringJoiner parts = new StringJoiner(" ").setEmptyValue("0 seconds");
    add(parts, months / 12, "years");
    add(parts, months % 12, "months");
    add(parts, days, "days");
    add(parts, microseconds / DateTimes.MICROS_PER_HOUR, "hours");
    add(parts, microseconds % DateTimes.MICROS_PER_HOUR / DateTimes.MICROS_PER_MINUTE, "minutes");
    long rest = microseconds % DateTimes.MICROS_PER_MINUTE;
    if (rest != 0) {
      parts.add(BigDecimal.valueOf(rest, 6).stripTrailingZeros().toPlainString() + " seconds");
    }
    return parts.toString();
  }

  private static void add(StringJoiner parts, long amount, String unit) {
    if (amount != 0) {
      parts.add(amount + " " + unit);
    }
  }
}

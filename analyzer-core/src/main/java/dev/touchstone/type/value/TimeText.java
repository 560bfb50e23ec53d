package dev.touchstone.type.value;

import dev.touchstone.type.TimeType;
import java.time.DateTimeException;
import java.time.LocalTime;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes times of day, which are kept as nanoseconds. */
public final class TimeText {
  private static final Pattern TIME =
      Pattern.compile("T?(\\d\\d?):(\\d\\d?)(?::(\\d\\d?)(?:\\.(\\d*))?)?\\s*([AaPp][Mm])?");
  private static final int MOST_DIGITS = 9;

  private TimeText() {}

  /** The time on a clock of 24 hours, or of 12 if the text ends with AM or PM. */
  public static Optional<Long> parse(String text) {
    Matcher match = TIME.matcher(Blanks.trim(text));
    if (!match.matches()) {
      return Optional.empty();
    }
    int hour = Integer.parseInt(match.group(1));
    String half = match.group(5);
    if (half != null) {
      if (hour < 1 || hour > 12) {
        return Optional.empty();
      }
      hour = hour % 12 + (half.equalsIgnoreCase("PM") ? 12 : 0);
    }
    int second = Integer.parseInt(Objects.requireNonNullElse(match.group(3), "0"));
    String digits = Objects.requireNonNullElse(match.group(4), "") + "0".repeat(MOST_DIGITS);
    try {
      return Optional.of(
          LocalTime.of(
                  hour,
                  Integer.parseInt(match.group(2)),
                  second,
                  Integer.parseInt(digits, 0, MOST_DIGITS, 10))
              .toNanoOfDay());
    } catch (DateTimeException outOfRange) {
      return Optional.empty();
    }
  }

  /** The type of a valid literal: microseconds, unless it has more digits. */
  public static TimeType literalType(String text) {
    return new TimeType((int) Math.max(TimeType.DEFAULT.precision(), digitsAfterPoint(text)));
  }

  /** Whether the text has digits past the nanoseconds. */
  public static boolean isTooPrecise(String text) {
    return digitsAfterPoint(text) > MOST_DIGITS;
  }

  private static long digitsAfterPoint(String text) {
    int point = text.indexOf('.');
    return point < 0 ? 0 : text.chars().skip(point).filter(Character::isDigit).count();
  }

  static String format(long nanos) {
    LocalTime time = LocalTime.ofNanoOfDay(nanos);
    return DateTimeText.twoDigits(time.getHour())
        + ":"
        + DateTimeText.twoDigits(time.getMinute())
        + ":"
        + DateTimeText.twoDigits(time.getSecond())
        + DateTimeText.fraction(time.getNano());
  }
}

package dev.touchstone.type.value;

import dev.touchstone.config.Settings;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads and writes dates and timestamps in the forms that literals and casts use. */
public final class DateTimeText {
  private static final Pattern DATE =
      Pattern.compile("([+-]?\\d{4,7})(?:-(\\d\\d?)(?:-(\\d\\d?)(?:[ T].*)?)?)?", Pattern.DOTALL);
  private static final Pattern DATE_THEN_TIME =
      Pattern.compile("([+-]?\\d{4,6})(?:-(\\d\\d?)(?:-(\\d\\d?)(?:[ T](.*))?)?)?", Pattern.DOTALL);
  private static final Pattern TIME =
      Pattern.compile(
          "(\\d\\d?)(?::(\\d\\d?)(?::(\\d\\d?)(?:\\.(\\d*))?(\\D.*)?)?)?", Pattern.DOTALL);

  /** What the text of a timestamp says. It may leave out the date or the zone. */
  private record Parts(@Nullable LocalDate date, LocalTime time, @Nullable ZoneId zone) {}

  private DateTimeText() {}

  /** The days since 1970, unless the text is no date. */
  public static Optional<Integer> parseDate(String text) {
    Matcher match = DATE.matcher(Blanks.trim(text));
    try {
      return match.matches() ? Optional.of(DateTimes.days(date(match))) : Optional.empty();
    } catch (DateTimeException | ArithmeticException outOfRange) {
      return Optional.empty();
    }
  }

  /** The instant, read in the given zone unless the text names one. A time alone is today's. */
  public static Optional<Long> parseTimestamp(String text, ZoneId sessionZone) {
    return parts(text)
        .flatMap(
            parts -> {
              ZoneId zone = Objects.requireNonNullElse(parts.zone(), sessionZone);
              LocalDate date = parts.date() == null ? LocalDate.now(zone) : parts.date();
              return micros(date.atTime(parts.time()), zone);
            });
  }

  /** The wall clock. A zone in the text is ignored. */
  public static Optional<Long> parseTimestampNtz(String text) {
    return parts(text)
        .flatMap(
            parts ->
                parts.date() == null
                    ? Optional.empty()
                    : micros(parts.date().atTime(parts.time()), ZoneOffset.UTC));
  }

  /** Whether the text is a timestamp with a zone. */
  public static boolean namesZone(String text) {
    return parts(text).map(Parts::zone).isPresent();
  }

  /** The date or timestamp that a word such as {@code epoch} or {@code today} stands for. */
  public static Optional<Object> special(String text, DataType type, ZoneId zone) {
    return moment(text, zone)
        .map(
            moment -> {
              if (type.isDate()) {
                return DateTimes.days(moment.toLocalDate());
              }
              return type == AtomicType.TIMESTAMP
                  ? DateTimes.micros(moment.toInstant())
                  : DateTimes.micros(moment.toLocalDateTime(), ZoneOffset.UTC);
            });
  }

  private static Optional<ZonedDateTime> moment(String text, ZoneId zone) {
    String[] words = text.trim().split("\\s+", 2);
    boolean alone = words.length == 1;
    if (!alone && !isZone(words[1])) {
      return Optional.empty();
    }
    LocalDate today = LocalDate.now(zone);
    return switch (words[0].toLowerCase(Locale.ROOT)) {
      case "epoch" -> Optional.of(LocalDate.EPOCH.atStartOfDay(ZoneOffset.UTC));
      case "now" -> alone ? Optional.of(ZonedDateTime.now(zone)) : Optional.empty();
      case "today" -> Optional.of(today.atStartOfDay(zone));
      case "tomorrow" -> Optional.of(today.plusDays(1).atStartOfDay(zone));
      case "yesterday" -> Optional.of(today.minusDays(1).atStartOfDay(zone));
      default -> Optional.empty();
    };
  }

  private static boolean isZone(String id) {
    try {
      Settings.zoneNamed(id);
      return true;
    } catch (DateTimeException unknown) {
      return false;
    }
  }

  public static String formatDate(int days) {
    return LocalDate.ofEpochDay(days).toString();
  }

  /**
   * As {@code SimpleDateFormat} writes it: a year within its era, and no day that the reform left
   * out.
   */
  static String formatLegacyDate(int days) {
    LocalDate date = afterReform(LocalDate.ofEpochDay(days));
    return String.format(
        Locale.ROOT,
        "%04d-%02d-%02d",
        date.get(ChronoField.YEAR_OF_ERA),
        date.getMonthValue(),
        date.getDayOfMonth());
  }

  /** The date, or the next one that exists if the Gregorian reform left it out. */
  public static LocalDate afterReform(LocalDate date) {
    LocalDate first = LocalDate.of(1582, 10, 15);
    return date.isBefore(first) && date.isAfter(first.minusDays(11)) ? first : date;
  }

  /** The wall clock in the zone, with as much of a fraction as it has. */
  public static String formatTimestamp(long micros, ZoneId zone) {
    LocalDateTime local = DateTimes.local(micros, zone);
    return local.toLocalDate() + " " + TimeText.format(local.toLocalTime().toNanoOfDay());
  }

  static String twoDigits(long number) {
    return (number < 10 ? "0" : "") + number;
  }

  /** The point and the digits after it, or nothing for zero. */
  static String fraction(long nanos) {
    return BigDecimal.valueOf(nanos, 9).stripTrailingZeros().toPlainString().substring(1);
  }

  /** The microseconds of the digits after a point. Further digits are dropped. */
  static int fractionMicros(@Nullable String digits) {
    return digits == null ? 0 : Integer.parseInt((digits + "000000").substring(0, 6));
  }

  private static Optional<Long> micros(LocalDateTime local, ZoneId zone) {
    try {
      return Optional.of(DateTimes.micros(local, zone));
    } catch (ArithmeticException outOfRange) {
      return Optional.empty();
    }
  }

  private static Optional<Parts> parts(String text) {
    String trimmed = Blanks.trim(text);
    Matcher match = DATE_THEN_TIME.matcher(trimmed);
    try {
      if (match.matches()) {
        return withTime(date(match), Objects.requireNonNullElse(match.group(4), "0"));
      }
      if (text.startsWith("T")) {
        return withTime(null, trimmed.substring(1));
      }
      return trimmed.contains(":") ? withTime(null, trimmed) : Optional.empty();
    } catch (DateTimeException outOfRange) {
      return Optional.empty();
    }
  }

  private static Optional<Parts> withTime(@Nullable LocalDate date, String text) {
    Matcher match = TIME.matcher(text);
    if (!match.matches()) {
      return Optional.empty();
    }
    LocalTime time =
        LocalTime.of(
            number(match, 1, 0),
            number(match, 2, 0),
            number(match, 3, 0),
            fractionMicros(match.group(4)) * 1000);
    String zone = match.group(5);
    return Optional.of(
        new Parts(date, time, zone == null ? null : Settings.zoneNamed(zone.trim())));
  }

  private static LocalDate date(Matcher match) {
    return LocalDate.of(number(match, 1, 0), number(match, 2, 1), number(match, 3, 1));
  }

  private static int number(Matcher match, int group, int fallback) {
    String digits = match.group(group);
    return digits == null ? fallback : Integer.parseInt(digits);
  }
}

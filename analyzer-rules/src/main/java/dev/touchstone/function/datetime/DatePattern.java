package dev.touchstone.function.datetime;

import static dev.touchstone.error.Condition.INCONSISTENT_BEHAVIOR_CROSS_VERSION__DATETIME_PATTERN_RECOGNITION;
import static dev.touchstone.error.Condition.INCONSISTENT_BEHAVIOR_CROSS_VERSION__DATETIME_WEEK_BASED_PATTERN;
import static dev.touchstone.error.Condition.INCONSISTENT_BEHAVIOR_CROSS_VERSION__PARSE_DATETIME_BY_NEW_PARSER;
import static dev.touchstone.error.Condition.INVALID_DATETIME_PATTERN__ILLEGAL_CHARACTER;
import static dev.touchstone.error.Condition.INVALID_DATETIME_PATTERN__LENGTH;
import static dev.touchstone.error.Condition.INVALID_DATETIME_PATTERN__WITH_SUGGESTION;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.SqlConf.LegacyPolicy;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.TimeType;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.DateTimes;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A pattern of dates and times, such as {@code yyyy-MM-dd}. Spark hands it to {@link
 * DateTimeFormatter}, less the letters whose meaning changed, or under the legacy policy to {@link
 * LegacyPattern}. Text that does not fit throws a {@link DateTimeException}.
 */
public final class DatePattern {
  /** What the pattern is for. */
  public enum Use {
    WRITING,
    READING
  }

  private static final Pattern TOO_LONG =
      Pattern.compile("GGGGG|MMMMM|LLLLL|EEEEE|QQQQQ|qqqqq|y{7}");
  private static final Pattern FRACTION = Pattern.compile("S++|(?:[^S']++|'[^']*+'?)++");
  private static final int EPOCH_YEAR = 1970;

  /** Null if only the legacy pattern counts. */
  private final @Nullable DateTimeFormatter formatter;

  private final LegacyPattern legacy;
  private final LegacyPolicy policy;

  /** Throws Spark's error if the pattern is not valid under the policy. */
  public DatePattern(
      String pattern, Use use, LegacyPolicy policy, Locale locale, boolean isLenient) {
    Budget.steps(20L + 4L * pattern.length());
    this.policy = policy;
    this.legacy = new LegacyPattern(pattern, locale, isLenient);
    if (policy == LegacyPolicy.LEGACY && !legacy.isValid()) {
      throw Fault.execution(INVALID_DATETIME_PATTERN__WITH_SUGGESTION, Quote.string(pattern))
          .raise();
    }
    try {
      this.formatter = policy == LegacyPolicy.LEGACY ? null : compile(pattern, use, locale);
    } catch (IllegalArgumentException | FaultException e) {
      if (legacy.isValid()) {
        throw Fault.execution(
                INCONSISTENT_BEHAVIOR_CROSS_VERSION__DATETIME_PATTERN_RECOGNITION,
                Quote.string(pattern))
            .raise();
      }
      throw e instanceof FaultException
          ? e
          : Fault.execution(INVALID_DATETIME_PATTERN__WITH_SUGGESTION, Quote.string(pattern))
              .raise();
    }
  }

  /** The session's policy for values of a type. A wall clock is never read in the legacy way. */
  public static LegacyPolicy policyFor(DataType type, Settings settings) {
    LegacyPolicy policy = settings.get(SqlConf.TIME_PARSER_POLICY);
    boolean isWallClock = type == AtomicType.TIMESTAMP_NTZ || type instanceof TimeType;
    return isWallClock && policy == LegacyPolicy.LEGACY ? LegacyPolicy.CORRECTED : policy;
  }

  private static DateTimeFormatter compile(String pattern, Use use, Locale locale) {
    // Every other part stands in quotes.
    String[] parts = pattern.split("'", -1);
    boolean hasEra = false;
    for (int i = 0; i < parts.length; i += 2) {
      checkLetters(parts[i], pattern, use);
      hasEra |= parts[i].contains("G");
    }
    for (int i = 0; i < parts.length && !hasEra; i += 2) {
      parts[i] = parts[i].replace('y', 'u');
    }
    DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
    if (use == Use.WRITING) {
      builder.appendPattern(String.join("'", parts));
    } else {
      appendForReading(builder, String.join("'", parts));
    }
    return builder
        .toFormatter(locale)
        .withChronology(IsoChronology.INSTANCE)
        .withResolverStyle(ResolverStyle.STRICT);
  }

  private static void checkLetters(String letters, String pattern, Use use) {
    for (int i = 0; i < letters.length(); i++) {
      char letter = letters.charAt(i);
      if ("YWwuec".indexOf(letter) >= 0) {
        throw Fault.execution(
                INCONSISTENT_BEHAVIOR_CROSS_VERSION__DATETIME_WEEK_BASED_PATTERN, letter)
            .raise();
      }
    }
    for (int i = 0; i < letters.length(); i++) {
      char letter = letters.charAt(i);
      if ((use == Use.READING ? "ABnNpEFqQ" : "ABnNp").indexOf(letter) >= 0) {
        throw Fault.execution(INVALID_DATETIME_PATTERN__ILLEGAL_CHARACTER, letter, pattern).raise();
      }
    }
    Matcher field = TOO_LONG.matcher(letters);
    if (field.find()) {
      throw Fault.execution(INVALID_DATETIME_PATTERN__LENGTH, field.group()).raise();
    }
  }

  /** A fraction may have fewer digits than its letters. */
  private static void appendForReading(DateTimeFormatterBuilder builder, String pattern) {
    for (Matcher run = FRACTION.matcher(pattern); run.find(); ) {
      if (run.group().startsWith("S")) {
        builder.appendFraction(ChronoField.NANO_OF_SECOND, 1, run.group().length(), false);
      } else {
        builder.appendPattern(run.group());
      }
    }
  }

  /** An instant, as a clock in the zone shows it. */
  public String format(long micros, ZoneId zone) {
    return formatter == null
        ? legacy.format(micros, zone)
        : formatter.format(DateTimes.instant(micros).atZone(zone));
  }

  /** A date or a wall clock, for which a pattern may ask for too much. */
  public String format(TemporalAccessor local) {
    return formatter == null
        ? legacy.format(
            DateTimes.micros(LocalDate.from(local).atStartOfDay(), ZoneOffset.UTC), ZoneOffset.UTC)
        : formatter.format(local);
  }

  /**
   * The value of a date or a timestamp type. A field that the pattern lacks is that of 1970's
   * start.
   */
  public Object parse(String text, DataType type, ZoneId sessionZone) {
    if (formatter == null) {
      return type.isDate()
          ? (Object) DateTimes.microsToDays(legacy.parse(text, ZoneOffset.UTC), ZoneOffset.UTC)
          : (Object) legacy.parse(text, sessionZone);
    }
    try {
      TemporalAccessor fields = formatter.parse(text);
      if (type.isDate()) {
        return DateTimes.days(date(fields));
      }
      ZoneId zone = Objects.requireNonNullElse(fields.query(TemporalQueries.zone()), sessionZone);
      return DateTimes.micros(date(fields).atTime(time(fields)), DateTimes.zoneOf(type, zone));
    } catch (DateTimeException e) {
      if (policy == LegacyPolicy.EXCEPTION && legacy.reads(text)) {
        throw Fault.execution(
                INCONSISTENT_BEHAVIOR_CROSS_VERSION__PARSE_DATETIME_BY_NEW_PARSER,
                Quote.string(text))
            .raise();
      }
      throw e;
    }
  }

  /** Whether a text that fits names a zone. */
  public boolean findsZone(String text) {
    return formatter != null && formatter.parse(text).query(TemporalQueries.zone()) != null;
  }

  private static LocalDate date(TemporalAccessor fields) {
    LocalDate whole = fields.query(TemporalQueries.localDate());
    if (whole != null) {
      return whole;
    }
    int year = field(fields, ChronoField.YEAR, EPOCH_YEAR);
    if (!fields.isSupported(ChronoField.DAY_OF_YEAR)) {
      return LocalDate.of(
          year,
          field(fields, ChronoField.MONTH_OF_YEAR, 1),
          field(fields, ChronoField.DAY_OF_MONTH, 1));
    }
    LocalDate date = LocalDate.ofYearDay(year, fields.get(ChronoField.DAY_OF_YEAR));
    for (ChronoField other : List.of(ChronoField.MONTH_OF_YEAR, ChronoField.DAY_OF_MONTH)) {
      if (field(fields, other, date.get(other)) != date.get(other)) {
        throw new DateTimeException(
            "The field " + other + " does not agree with the day of the year");
      }
    }
    return date;
  }

  private static LocalTime time(TemporalAccessor fields) {
    LocalTime whole = fields.query(TemporalQueries.localTime());
    if (whole != null) {
      return whole;
    }
    int hour =
        field(fields, ChronoField.HOUR_OF_AMPM, 12 * field(fields, ChronoField.AMPM_OF_DAY, 0));
    return LocalTime.of(
        field(fields, ChronoField.HOUR_OF_DAY, hour),
        field(fields, ChronoField.MINUTE_OF_HOUR, 0),
        field(fields, ChronoField.SECOND_OF_MINUTE, 0),
        field(fields, ChronoField.NANO_OF_SECOND, 0));
  }

  private static int field(TemporalAccessor fields, ChronoField field, int fallback) {
    return fields.isSupported(field) ? fields.get(field) : fallback;
  }

  /** The time of day in a text, as nanoseconds. No time is read by the legacy parser. */
  public Optional<Long> parseTime(String text) {
    try {
      return Optional.of(time(Objects.requireNonNull(formatter).parse(text)).toNanoOfDay());
    } catch (DateTimeException e) {
      return Optional.empty();
    }
  }
}

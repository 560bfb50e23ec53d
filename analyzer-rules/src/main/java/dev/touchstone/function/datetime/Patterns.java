package dev.touchstone.function.datetime;

import static dev.touchstone.error.Condition.CANNOT_PARSE_TIMESTAMP;

import dev.touchstone.coercion.Conversion;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Cast;
import dev.touchstone.function.Arguments;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.value.DateTimes;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads timestamps by the pattern in a call's second argument. It takes the patterns
 * that mean the same to Spark as to {@link DateTimeFormatter}, and declines the rest.
 */
final class Patterns {
  private static final Pattern PLAIN =
      Pattern.compile(
          "(?:(?>yyyy|yy|M{1,4}|dd?|HH?|hh?|mm?|ss?|S{1,6}|a|E{1,4}|D{1,3})(?!(?<=(\\w))\\1)|'T'|[-/:., ])*+");

  private Patterns() {}

  static String format(Arguments arguments, long micros) {
    return formatter(arguments).format(DateTimes.local(micros, arguments.settings().timeZone()));
  }

  /** The first argument as a date or a timestamp. Only a string is read by the pattern. */
  static @Nullable Object read(Arguments arguments, AtomicType type, boolean fails) {
    // A date or a timestamp needs no pattern, so a NULL there does no harm.
    if (!(arguments.get(0) instanceof String text)) {
      return Conversion.evaluate(
          arguments.get(0), arguments.type(0), type, Cast.Mode.LEGACY, arguments.settings());
    }
    if (arguments.isNull(1)) {
      return null;
    }
    if (arguments.string(1).contains("E")) {
      throw arguments.unsupported("with a day of the week");
    }
    LocalDateTime time = parse(text, formatter(arguments));
    if (time == null && text.chars().anyMatch(Character::isDigit)) {
      throw arguments.unsupported("of text that Spark may match to its older rules");
    }
    if (time == null && fails) {
      throw arguments.error(
          CANNOT_PARSE_TIMESTAMP,
          "Text '" + text + "' could not be parsed",
          Quote.id("try_to_timestamp"),
          text);
    }
    if (time == null) {
      return null;
    }
    return type.isDate()
        ? (Object) DateTimes.days(time.toLocalDate())
        : (Object) DateTimes.micros(time, DateTimes.zoneOf(type, arguments.settings().timeZone()));
  }

  private static @Nullable LocalDateTime parse(String text, DateTimeFormatter formatter) {
    try {
      TemporalAccessor fields = formatter.parse(text);
      LocalDate date =
          LocalDate.of(
              field(fields, ChronoField.YEAR, 1970),
              field(fields, ChronoField.MONTH_OF_YEAR, 1),
              field(fields, ChronoField.DAY_OF_MONTH, 1));
      return date.atTime(
          field(fields, ChronoField.HOUR_OF_DAY, field(fields, ChronoField.HOUR_OF_AMPM, 0)),
          field(fields, ChronoField.MINUTE_OF_HOUR, 0),
          field(fields, ChronoField.SECOND_OF_MINUTE, 0),
          field(fields, ChronoField.NANO_OF_SECOND, 0));
    } catch (DateTimeException e) {
      return null;
    }
  }

  private static int field(TemporalAccessor fields, ChronoField field, int fallback) {
    return fields.isSupported(field) ? fields.get(field) : fallback;
  }

  private static DateTimeFormatter formatter(Arguments arguments) {
    String pattern = arguments.string(1);
    if (!PLAIN.matcher(pattern).matches()) {
      throw arguments.unsupported("with the pattern " + pattern);
    }
    return DateTimeFormatter.ofPattern(pattern.replace('y', 'u'), Locale.US)
        .withResolverStyle(ResolverStyle.STRICT);
  }
}

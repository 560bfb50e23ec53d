package dev.touchstone.coercion;

import static dev.touchstone.error.Condition.CAST_INVALID_INPUT;
import static dev.touchstone.error.Condition.NUMERIC_OUT_OF_SUPPORTED_RANGE;

import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.value.Blanks;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.CalendarInterval;
import dev.touchstone.type.value.DateTimeText;
import dev.touchstone.type.value.IntervalText;
import dev.touchstone.type.value.IntervalWords;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Casts strings to the other types. */
final class TextConversion {
  private static final Pattern INTEGER = Pattern.compile("[+-]?\\d+");
  private static final Pattern INTEGER_WITH_FRACTION = Pattern.compile("[+-]?(\\d+|\\d*\\.\\d*)");

  private TextConversion() {}

  /** The value that the text spells. It raises a fault if there is none. */
  static @Nullable Object convert(String text, DataType to, boolean lenient, ZoneId zone) {
    if (to instanceof IntervalType interval) {
      return interval(text, interval);
    }
    if (to instanceof DecimalType decimal) {
      return decimal(text, decimal);
    }
    if (to.isCalendarInterval()) {
      return calendarInterval(text);
    }
    Optional<?> value =
        switch ((AtomicType) to) {
          case BOOLEAN -> bool(text);
          case FLOAT, DOUBLE -> floatingPoint(text, to);

          case DATE -> DateTimeText.parseDate(text);
          case TIMESTAMP -> DateTimeText.parseTimestamp(text, zone);
          case TIMESTAMP_NTZ -> DateTimeText.parseTimestampNtz(text);
          default -> integer(Blanks.trim(text), to, lenient);
        };
    return value.orElseThrow(() -> invalid(text, to));
  }

  static FaultException invalid(String text, DataType to) {
    return Fault.execution(CAST_INVALID_INPUT, Quote.string(text), AtomicType.STRING, to).raise();
  }

  private static Optional<Boolean> bool(String text) {
    return switch (Blanks.trim(text).toLowerCase(Locale.ROOT)) {
      case "t", "true", "y", "yes", "1" -> Optional.of(true);
      case "f", "false", "n", "no", "0" -> Optional.of(false);
      default -> Optional.empty();
    };
  }

  /** With ANSI mode off, a fraction is dropped. */
  private static Optional<Number> integer(String text, DataType to, boolean lenient) {
    if (!(lenient ? INTEGER_WITH_FRACTION : INTEGER).matcher(text).matches()) {
      return Optional.empty();
    }
    String whole = text.contains(".") ? text.substring(0, text.indexOf('.')) : text;
    try {
      long number = whole.chars().anyMatch(Character::isDigit) ? Long.parseLong(whole) : 0;
      return Numbers.fits(number, to) ? Optional.of(Numbers.wrap(number, to)) : Optional.empty();
    } catch (NumberFormatException tooLong) {
      return Optional.empty();
    }
  }

  private static Optional<Number> floatingPoint(String text, DataType to) {
    String spelling =
        switch (text.trim().toLowerCase(Locale.ROOT)) {
          case "inf", "+inf", "infinity", "+infinity" -> "Infinity";
          case "-inf", "-infinity" -> "-Infinity";
          case "nan" -> "NaN";
          default -> text;
        };
    try {
      return Optional.of(
          to == AtomicType.FLOAT
              ? (Number) Float.valueOf(spelling)
              : (Number) Double.valueOf(spelling));
    } catch (NumberFormatException invalid) {
      return Optional.empty();
    }
  }

  private static BigDecimal decimal(String text, DecimalType to) {
    // Reading digits takes time by the square of their number.
    Budget.scan((long) text.length() * text.length() / 16);
    BigDecimal number;
    try {
      number = new BigDecimal(text.trim());
    } catch (NumberFormatException malformed) {
      throw invalid(text, to);
    }
    if (number.signum() != 0
        && (long) number.precision() - number.scale() > DecimalType.MAX_PRECISION) {
      throw Fault.execution(NUMERIC_OUT_OF_SUPPORTED_RANGE, text).raise();
    }
    return Numbers.fit(number, to);
  }

  /** The condition for a field out of range is the parser's, and a cast has none. */
  private static Object interval(String text, IntervalType type) {
    try {
      return IntervalText.value(IntervalText.parse(text, type), type);
    } catch (FaultException e) {
      throw e.fault().condition() == Condition._LEGACY_ERROR_TEMP_0063
          ? Fault.execution(Condition.INTERNAL_ERROR, "A field of the interval is out of range.")
              .raise()
          : e;
    }
  }

  /** This cast gives NULL for a bad text, in ANSI mode too. */
  private static @Nullable CalendarInterval calendarInterval(String text) {
    try {
      return IntervalWords.parse(text).interval();
    } catch (FaultException invalid) {
      return null;
    }
  }
}

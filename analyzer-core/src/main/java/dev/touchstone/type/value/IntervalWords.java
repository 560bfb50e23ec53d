package dev.touchstone.type.value;

import static dev.touchstone.error.Condition.INVALID_INTERVAL_FORMAT__ARITHMETIC_EXCEPTION;
import static dev.touchstone.error.Condition.INVALID_INTERVAL_FORMAT__INPUT_IS_EMPTY;
import static dev.touchstone.error.Condition.INVALID_INTERVAL_FORMAT__INVALID_FRACTION;
import static dev.touchstone.error.Condition.INVALID_INTERVAL_FORMAT__INVALID_PRECISION;
import static dev.touchstone.error.Condition.INVALID_INTERVAL_FORMAT__INVALID_UNIT;
import static dev.touchstone.error.Condition.INVALID_INTERVAL_FORMAT__INVALID_VALUE;
import static dev.touchstone.error.Condition.INVALID_INTERVAL_FORMAT__MISSING_NUMBER;
import static dev.touchstone.error.Condition.INVALID_INTERVAL_FORMAT__MISSING_UNIT;
import static dev.touchstone.error.Condition.INVALID_INTERVAL_FORMAT__UNRECOGNIZED_NUMBER;

import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.type.IntervalType.Unit;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.collections.api.factory.Sets;
import org.eclipse.collections.api.set.ImmutableSet;

/**
 * An interval written in words: {@code 1 day -2.5 seconds}.
 *
 * @param units the units that the words name; a week counts as days, and a millisecond as seconds
 */
public record IntervalWords(CalendarInterval interval, ImmutableSet<Unit> units) {
  private static final Pattern PREFIX = Pattern.compile("interval\\s+");
  private static final Pattern PART = Pattern.compile("([+-]?)\\s*(\\S*)\\s*(\\S*)\\s*");
  private static final Pattern NUMBER = Pattern.compile("\\d+|\\d+\\.\\d*|\\.\\d+");
  private static final int MOST_FRACTION_DIGITS = 9;

  /** A word, as a number of months, days or microseconds. */
  private record Word(Unit unit, long factor) {
    static Word of(String word, String number, String text) {
      return switch (word.endsWith("s") ? word.substring(0, word.length() - 1) : word) {
        case "year" -> new Word(Unit.YEAR, 12);
        case "month" -> new Word(Unit.MONTH, 1);
        case "week" -> new Word(Unit.DAY, 7);
        case "day" -> new Word(Unit.DAY, 1);
        case "hour" -> new Word(Unit.HOUR, DateTimes.MICROS_PER_HOUR);
        case "minute" -> new Word(Unit.MINUTE, DateTimes.MICROS_PER_MINUTE);
        case "second" -> new Word(Unit.SECOND, DateTimes.MICROS_PER_SECOND);
        case "millisecond" -> new Word(Unit.SECOND, 1000);
        case "microsecond" -> new Word(Unit.SECOND, 1);
        default ->
            throw word.isEmpty()
                ? invalid(INVALID_INTERVAL_FORMAT__MISSING_UNIT, text, number)
                : invalid(INVALID_INTERVAL_FORMAT__INVALID_UNIT, text, word);
      };
    }
  }

  /** Reads the text, or raises one of the sub-conditions of INVALID_INTERVAL_FORMAT. */
  public static IntervalWords parse(String text) {
    String words = Blanks.trim(text).toLowerCase(Locale.ROOT);
    if (words.isEmpty() || words.equals("interval")) {
      throw invalid(INVALID_INTERVAL_FORMAT__INPUT_IS_EMPTY, text);
    }
    Matcher prefix = PREFIX.matcher(words);
    Matcher part = PART.matcher(words);
    IntervalWords sum = new IntervalWords(new CalendarInterval(0, 0, 0), Sets.immutable.empty());
    int position = prefix.lookingAt() ? prefix.end() : 0;
    while (position < words.length() && part.region(position, words.length()).lookingAt()) {
      try {
        BigDecimal number = number(part.group(1), part.group(2), text);
        if (part.group(2).contains(".") && !part.group(3).startsWith("s")) {
          throw invalid(INVALID_INTERVAL_FORMAT__INVALID_FRACTION, text, part.group(3));
        }
        sum = sum.plus(number, Word.of(part.group(3), part.group(2), text));
      } catch (ArithmeticException | NumberFormatException overflow) {
        throw invalid(INVALID_INTERVAL_FORMAT__ARITHMETIC_EXCEPTION, text);
      }
      position = part.end();
    }
    return sum;
  }

  private static BigDecimal number(String sign, String digits, String text) {
    if (!NUMBER.matcher(digits).matches()) {
      Condition condition =
          digits.isEmpty()
              ? INVALID_INTERVAL_FORMAT__MISSING_NUMBER
              : Character.isLetter(digits.charAt(0)) && sign.isEmpty()
                  ? INVALID_INTERVAL_FORMAT__UNRECOGNIZED_NUMBER
                  : INVALID_INTERVAL_FORMAT__INVALID_VALUE;
      throw invalid(condition, text, sign + digits);
    }
    String[] parts = digits.split("\\.", 2);
    String fraction = parts.length == 1 ? "" : parts[1];
    if (fraction.length() > MOST_FRACTION_DIGITS) {
      throw invalid(INVALID_INTERVAL_FORMAT__INVALID_PRECISION, text, sign + digits);
    }
    return new BigDecimal(sign + Long.parseLong("0" + parts[0]) + "." + fraction);
  }

  private IntervalWords plus(BigDecimal number, Word word) {
    long amount =
        number.multiply(BigDecimal.valueOf(word.factor())).toBigInteger().longValueExact();
    CalendarInterval part =
        switch (word.unit()) {
          case YEAR, MONTH -> new CalendarInterval(Math.toIntExact(amount), 0, 0);
          case DAY -> new CalendarInterval(0, Math.toIntExact(amount), 0);
          default -> new CalendarInterval(0, 0, amount);
        };
    return new IntervalWords(interval.plus(part), units.newWith(word.unit()));
  }

  private static FaultException invalid(Condition condition, Object... arguments) {
    return Fault.execution(condition, arguments).raise();
  }
}

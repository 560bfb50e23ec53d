package dev.touchstone.type.value;

import static dev.touchstone.error.Condition.INTERVAL_ARITHMETIC_OVERFLOW__WITHOUT_SUGGESTION;
import static dev.touchstone.error.Condition.INVALID_INTERVAL_FORMAT__INTERVAL_PARSING;
import static dev.touchstone.error.Condition.INVALID_INTERVAL_FORMAT__UNMATCHED_FORMAT_STRING;
import static dev.touchstone.error.Condition.INVALID_INTERVAL_FORMAT__UNMATCHED_FORMAT_STRING_WITH_NOTICE;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0063;

import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.IntervalType.Unit;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes year-month and day-time intervals in the standard's form: {@code 1 02:03}. */
public final class IntervalText {

  private IntervalText() {}

  /**
   * The months or the microseconds, as a literal of the type: {@code INTERVAL '1-2' YEAR TO MONTH}.
   */
  public static String format(long amount, IntervalType type) {
    StringBuilder text = new StringBuilder(amount < 0 ? "INTERVAL '-" : "INTERVAL '");
    long rest = amount;
    for (Unit unit : units(type)) {
      long field = Math.abs(rest / unit.size());
      rest %= unit.size();
      text.append(unit == type.start() ? "" : separatorBefore(unit));
      text.append(
          type.isYearMonth() || unit == Unit.DAY
              ? Long.toString(field)
              : DateTimeText.twoDigits(field));
    }
    if (type.end() == Unit.SECOND) {
      text.append(DateTimeText.fraction(Math.abs(rest) * 1000));
    }
    return text + "' " + type.qualifier();
  }

  /**
   * The months or microseconds of a text that has the type's fields, bare or as a whole literal.
   */
  public static long parse(String text, IntervalType type) {
    String body = Blanks.trim(text);
    boolean negated = false;
    Matcher literal =
        Pattern.compile("(?i)INTERVAL\\s+([+-]?)'(.*)'\\s+" + type.qualifier().replace(" ", "\\s+"))
            .matcher(body);
    if (literal.matches()) {
      negated = literal.group(1).equals("-");
      body = literal.group(2);
    }
    Matcher fields = pattern(type).matcher(body);
    if (!fields.matches()) {
      Condition condition =
          type.isYearMonth()
              ? INVALID_INTERVAL_FORMAT__UNMATCHED_FORMAT_STRING
              : INVALID_INTERVAL_FORMAT__UNMATCHED_FORMAT_STRING_WITH_NOTICE;
      throw Fault.execution(
              condition,
              text,
              type.isYearMonth() ? "year-month" : "day-time",
              type.qualifier(),
              type.catalogString(),
              type)
          .raise();
    }
    BigInteger size = magnitude(fields, type);
    BigInteger amount = negated == fields.group(1).equals("-") ? size : size.negate();
    if (amount.bitLength() >= (type.isYearMonth() ? Integer.SIZE : Long.SIZE)) {
      throw outOfRange(
          type,
          Fault.execution(
              INTERVAL_ARITHMETIC_OVERFLOW__WITHOUT_SUGGESTION, Quote.string(text), type),
          text);
    }
    return amount.longValue();
  }

  /** The amount as a value of the type, without what is finer than the type's last unit. */
  public static Object value(long amount, IntervalType type) {
    long kept = type.end() == Unit.SECOND ? amount : amount - amount % type.end().size();
    return type.isYearMonth() ? (Object) Math.toIntExact(kept) : (Object) kept;
  }

  private static BigInteger magnitude(Matcher fields, IntervalType type) {
    BigInteger total = BigInteger.ZERO;
    int group = 2;
    long limit = Long.MAX_VALUE;
    for (Unit unit : units(type)) {
      long field = field(fields.group(group++), limit / unit.size(), type);
      total = total.add(BigInteger.valueOf(field * unit.size()));
      limit = unit.size() - 1;
    }
    return type.end() == Unit.SECOND
        ? total.add(BigInteger.valueOf(DateTimeText.fractionMicros(fields.group(group))))
        : total;
  }

  private static long field(String digits, long most, IntervalType type) {
    try {
      long field = Long.parseLong(digits);
      if (field <= most) {
        return field;
      }
    } catch (NumberFormatException tooLong) {
      String field = "A field of " + digits.length() + " digits";
      throw outOfRange(type, Fault.execution(_LEGACY_ERROR_TEMP_0063, field, type), field);
    }
    throw outOfRange(
        type,
        Fault.execution(_LEGACY_ERROR_TEMP_0063, "The field " + digits, type),
        "The field " + digits);
  }

  private static FaultException outOfRange(IntervalType type, Fault dayTime, String what) {
    return (type.isYearMonth()
            ? Fault.execution(INVALID_INTERVAL_FORMAT__INTERVAL_PARSING, what, "year-month", type)
            : dayTime)
        .raise();
  }

  private static Pattern pattern(IntervalType type) {
    StringBuilder pattern = new StringBuilder("([+-]?)");
    for (Unit unit : units(type)) {
      if (unit != type.start()) {
        pattern.append(separatorBefore(unit)).append(type.isYearMonth() ? "(\\d+)" : "(\\d\\d?)");
      } else if (type.isYearMonth()) {
        pattern.append("(\\d+)");
      } else {
        pattern
            .append("(\\d{1,")
            .append(Long.toString(Long.MAX_VALUE / unit.size()).length())
            .append("})");
      }
    }
    return Pattern.compile(pattern + (type.end() == Unit.SECOND ? "(?:\\.(\\d{1,9}))?" : ""));
  }

  private static String separatorBefore(Unit unit) {
    return unit == Unit.MONTH ? "-" : unit == Unit.HOUR ? " " : ":";
  }

  private static Set<Unit> units(IntervalType type) {
    return EnumSet.range(type.start(), type.end());
  }
}

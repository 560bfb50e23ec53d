package dev.touchstone.expression.literal;

import static dev.touchstone.error.Condition.INTERVAL_ARITHMETIC_OVERFLOW__WITHOUT_SUGGESTION;
import static dev.touchstone.error.Condition.INVALID_INTERVAL_FORMAT__UNSUPPORTED_FROM_TO_EXPRESSION;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0026;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0029;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.Literal;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.IntervalType.Unit;
import dev.touchstone.type.value.CalendarInterval;
import dev.touchstone.type.value.DateTimes;
import dev.touchstone.type.value.IntervalText;
import dev.touchstone.type.value.IntervalWords;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Makes interval constants. Of the two origins, the body is what follows the word INTERVAL. */
public final class IntervalLiterals {
  private IntervalLiterals() {}

  /** {@code INTERVAL 1 DAY '-2' HOURS}. The values come unquoted, with their signs. */
  public static Literal multiUnits(
      List<String> values, List<String> units, Settings settings, Origin whole, Origin body) {
    StringJoiner text = new StringJoiner(" ");
    for (int i = 0; i < values.size(); i++) {
      String value = values.get(i);
      if (value.chars().anyMatch(Character::isLetter)) {
        throw Fault.parse(_LEGACY_ERROR_TEMP_0026, body, value).raise();
      }
      text.add(value).add(units.get(i));
    }
    try {
      return of(IntervalWords.parse(text.toString()), settings, whole);
    } catch (FaultException invalid) {
      throw invalid.fault().in(Fault.Stage.PARSE).orAt(body).raise();
    }
  }

  /** {@code INTERVAL '1 02:03' DAY TO MINUTE}. The text comes unquoted, with its sign. */
  public static Literal unitToUnit(
      String text, String from, String to, Settings settings, Origin whole, Origin body) {
    IntervalType type = typeOf(text, from, to, body);

    long amount;
    try {
      amount = IntervalText.parse(text, type);
    } catch (FaultException invalid) {
      throw invalid.fault().in(Fault.Stage.PARSE).at(body).raise();
    }
    if (isLegacy(settings)) {
      return Literal.of(CalendarInterval.of(amount, type), AtomicType.CALENDAR_INTERVAL, whole);
    }
    return Literal.of(IntervalText.value(amount, type), type, whole);
  }

  static Literal of(IntervalWords words, Settings settings, Origin origin) {
    CalendarInterval interval = words.interval();
    if (isLegacy(settings)) {
      return Literal.of(interval, AtomicType.CALENDAR_INTERVAL, origin);
    }
    IntervalType type = new IntervalType(words.units().min(), words.units().max());
    if (type.isYearMonth() && type.end().compareTo(Unit.MONTH) > 0) {
      throw Fault.parse(_LEGACY_ERROR_TEMP_0029, origin, origin.written()).raise();
    }
    try {
      long micros =
          Math.addExact(
              Math.multiplyExact(interval.days(), DateTimes.MICROS_PER_DAY),
              interval.microseconds());
      return Literal.of(
          IntervalText.value(type.isYearMonth() ? interval.months() : micros, type), type, origin);
    } catch (ArithmeticException overflow) {
      throw Fault.parse(
              INTERVAL_ARITHMETIC_OVERFLOW__WITHOUT_SUGGESTION, origin, interval, "an interval")
          .raise();
    }
  }

  private static IntervalType typeOf(String text, String from, String to, Origin origin) {
    IntervalType type =
        new IntervalType(
            Unit.valueOf(from.toUpperCase(Locale.ROOT)), Unit.valueOf(to.toUpperCase(Locale.ROOT)));
    if (type.start().compareTo(type.end()) >= 0
        || (type.isYearMonth() && type.end() != Unit.MONTH)) {
      throw Fault.parse(
              INVALID_INTERVAL_FORMAT__UNSUPPORTED_FROM_TO_EXPRESSION,
              origin,
              text,
              from.toLowerCase(Locale.ROOT),
              to.toLowerCase(Locale.ROOT))
          .raise();
    }
    return type;
  }

  /** Whether literals and differences have the legacy type INTERVAL. */
  public static boolean isLegacy(Settings settings) {
    return settings.get(SqlConf.LEGACY_INTERVALS);
  }
}

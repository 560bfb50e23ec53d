package dev.touchstone.function.operator;

import static dev.touchstone.error.Condition.ARITHMETIC_OVERFLOW;
import static dev.touchstone.error.Condition.INTERNAL_ERROR;
import static dev.touchstone.error.Condition.INTERVAL_ARITHMETIC_OVERFLOW__WITHOUT_SUGGESTION;
import static dev.touchstone.error.Condition.INVALID_INTERVAL_WITH_MICROSECONDS_ADDITION;

import dev.touchstone.coercion.Conversion;
import dev.touchstone.config.Settings;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.literal.IntervalLiterals;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Signature;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.TypeFamily;
import dev.touchstone.type.value.CalendarInterval;
import dev.touchstone.type.value.DateTimes;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The routines that move a point in time by an interval, and that subtract two points. */
final class DateTimeArithmetic extends Family {
  static final String PLUS_INTERVAL = "plus interval";
  static final String MINUS_INTERVAL = "minus interval";
  static final String DATE_DIFFERENCE = "date difference";
  static final String TIMESTAMP_DIFFERENCE = "timestamp difference";
  static final String WHOLE_DAYS = "extractansiintervaldays";

  @Override
  protected void declare() {
    include(new TimeArithmetic());
    scalar(PLUS_INTERVAL)
        .internal()
        .takes(TIMESTAMP_OF_ANY_PRECISION, ANY)
        .binds(DateTimeArithmetic::bindPlus)
        .shows("{0} + {1}")
        .evaluates(v -> exactly(v, () -> move(v, v.interval(1))));
    // Spark shows the start of a subtraction without the cast that it needs.
    scalar(MINUS_INTERVAL)
        .shorthand()
        .internal()
        .takes(ANY, ANY)
        .returns(DateTimeArithmetic::typeMovedBack)
        .nullableIf(
            call -> Signature.anyNullable(call) || call.arguments().get(0).dataType().isString())
        .shows("{0} - {1}")
        .evaluates(v -> exactly(v, () -> move(v, negated(v))));
    scalar(WHOLE_DAYS)
        .internal()
        .takes(ANY)
        .returns(INT)
        .evaluates(v -> (int) (v.bigint(0) / DateTimes.MICROS_PER_DAY));
    scalar(DATE_DIFFERENCE)
        .internal()
        .takes(DATE, DATE)
        .returns(call -> differenceType(call, IntervalType.DAYS))
        .shows("({0} - {1})")
        .evaluates(v -> exactly(v, () -> dateDifference(v)));
    Parameter timestamp = TIMESTAMP_OF_ANY_PRECISION.uncast();
    scalar(TIMESTAMP_DIFFERENCE)
        .internal()
        .takes(timestamp, timestamp)
        .prepares(DateTimeArithmetic::alignTimestamps)
        .returns(call -> differenceType(call, IntervalType.DAY_TIME))
        .shows("({0} - {1})")
        .evaluates(v -> exactly(v, () -> timestampDifference(v)));
  }

  /** Spark lets Java's exception for a result out of range escape, as an internal error. */
  static @Nullable Object exactly(Arguments values, Supplier<@Nullable Object> computation) {
    try {
      return computation.get();
    } catch (ArithmeticException | DateTimeException overflow) {
      throw values.error(INTERNAL_ERROR, "The result is out of range.");
    }
  }

  private static DataType movedType(Invocation call) {
    DataType start = call.type(0);
    if (start.isDate()) {
      return call.type(1).isDayTime() ? AtomicType.TIMESTAMP : start;
    }
    if (start.isString() || start.isVoid()) {
      return AtomicType.TIMESTAMP;
    }
    call.requireType(0, TypeFamily.ANY_TIMESTAMP);
    return start;
  }

  /** Spark reports a wrong start in the addition that a subtraction stands for. */
  private static DataType typeMovedBack(Invocation call) {
    DataType start = call.type(0);
    return start.isDateTime() || start.isString() || start.isVoid()
        ? movedType(call)
        : call.bind(PLUS_INTERVAL, call.argument(0), call.bind(Operator.NEGATE, call.argument(1)))
            .dataType();
  }

  private static Expression bindPlus(Invocation call) {
    DataType type = movedType(call);
    return call.cast(0, type).call(type);
  }

  private static DataType differenceType(Invocation call, IntervalType standard) {
    return IntervalLiterals.isLegacy(call.settings()) ? AtomicType.CALENDAR_INTERVAL : standard;
  }

  private static Invocation alignTimestamps(Invocation call) {
    for (int side = 0; side < 2; side++) {
      if (call.type(side).isDate() || (call.type(side).isString() && call.settings().ansi())) {
        return call.cast(side, call.type(1 - side));
      }
    }
    boolean mixed =
        call.type(0).isTimestamp() && call.type(1).isTimestamp() && call.type(0) != call.type(1);
    return mixed ? call.castAll(AtomicType.TIMESTAMP_NTZ) : call;
  }

  private static CalendarInterval negated(Arguments values) {
    if (values.type(1) instanceof IntervalType type
        && values.bigint(1) == (type.isYearMonth() ? Integer.MIN_VALUE : Long.MIN_VALUE)) {
      throw values.error(
          INTERVAL_ARITHMETIC_OVERFLOW__WITHOUT_SUGGESTION, "The negated interval", type);
    }
    return values.interval(1).negate();
  }

  /** Months and days move the wall clock; the rest is elapsed time. */
  private static @Nullable Object move(Arguments values, CalendarInterval by) {
    Settings settings = values.settings();
    DataType type = values.call().dataType();
    Object start =
        Conversion.evaluate(values.get(0), values.type(0), type, Cast.Mode.of(settings), settings);
    if (start == null) {
      return null;
    }
    ZoneId zone = DateTimes.zoneOf(type, settings.timeZone());
    if (start instanceof Integer days) {
      if (by.microseconds() != 0 && settings.ansi()) {
        throw values.error(INVALID_INTERVAL_WITH_MICROSECONDS_ADDITION);
      }
      if (values.type(1).isYearMonth()) {
        LocalDate moved = LocalDate.ofEpochDay(days).plusMonths(by.months());
        if (moved.toEpochDay() != (int) moved.toEpochDay()) {
          throw values.error(ARITHMETIC_OVERFLOW, moved, type);
        }
        return DateTimes.days(moved);
      }
      return DateTimes.microsToDays(move(DateTimes.daysToMicros(days, zone), by, zone), zone);
    }
    return move((Long) start, by, zone);
  }

  private static long move(long micros, CalendarInterval by, ZoneId zone) {
    return DateTimes.micros(
        DateTimes.instant(micros)
            .atZone(zone)
            .plusMonths(by.months())
            .plusDays(by.days())
            .plus(by.microseconds(), ChronoUnit.MICROS)
            .toInstant());
  }

  @SuppressWarnings("JavaPeriodGetDays") // The months are kept beside the days.
  private static Object dateDifference(Arguments values) {
    if (values.call().dataType() instanceof IntervalType) {
      return Math.multiplyExact(values.bigint(0) - values.bigint(1), DateTimes.MICROS_PER_DAY);
    }
    Period period =
        Period.between(
            LocalDate.ofEpochDay(values.bigint(1)), LocalDate.ofEpochDay(values.bigint(0)));
    return new CalendarInterval(Math.toIntExact(period.toTotalMonths()), period.getDays(), 0);
  }

  /** The difference of the wall clocks; as a legacy interval, the elapsed time. */
  private static Object timestampDifference(Arguments values) {
    if (values.call().dataType().isCalendarInterval()) {
      return new CalendarInterval(0, 0, values.bigint(0) - values.bigint(1));
    }
    ZoneId zone = DateTimes.zoneOf(values.type(0), values.settings().timeZone());
    return ChronoUnit.MICROS.between(
        DateTimes.local(values.bigint(1), zone), DateTimes.local(values.bigint(0), zone));
  }
}

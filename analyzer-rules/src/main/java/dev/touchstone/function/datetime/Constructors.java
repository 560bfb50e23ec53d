package dev.touchstone.function.datetime;

import static dev.touchstone.error.Condition.ARITHMETIC_OVERFLOW;
import static dev.touchstone.error.Condition.DATETIME_FIELD_OUT_OF_BOUNDS__WITHOUT_SUGGESTION;
import static dev.touchstone.error.Condition.INTERVAL_ARITHMETIC_OVERFLOW__WITHOUT_SUGGESTION;
import static dev.touchstone.error.Condition.INVALID_FRACTION_OF_SECOND;
import static dev.touchstone.version.SparkVersion.V4_0;
import static dev.touchstone.version.SparkVersion.V4_1;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Condition;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Template;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.value.CalendarInterval;
import dev.touchstone.type.value.DateTimes;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The functions that make a timestamp or an interval from its fields. */
final class Constructors extends Family {
  private static final Parameter COUNT = INT.orElse(0);
  private static final Parameter SECONDS =
      Parameter.of(new DecimalType(18, 6))
          .orElse(Literal.of(BigDecimal.valueOf(0, 6), new DecimalType(18, 6)));
  private static final Parameter SECOND_OF_MINUTE = Parameter.of(new DecimalType(16, 6));

  @Override
  protected void declare() {
    for (AtomicType type : TimestampFunctions.DEFAULT_TYPES) {
      timestamp("make_timestamp", type, Settings::ansi).when(TimestampFunctions.isDefault(type));
      timestamp("try_make_timestamp", type, settings -> false)
          .when(TimestampFunctions.isDefault(type))
          .since(V4_0)
          .reportedAs("make_timestamp")
          .shorthand()
          .shows((call, text) -> text.call(call.routine().name(), Template.written(call).take(6)));
    }
    timestamp("make_timestamp_ltz", AtomicType.TIMESTAMP, Settings::ansi);
    timestamp("make_timestamp_ntz", AtomicType.TIMESTAMP_NTZ, Settings::ansi);
    timestamp("try_make_timestamp_ltz", AtomicType.TIMESTAMP, settings -> false).since(V4_0);
    timestamp("try_make_timestamp_ntz", AtomicType.TIMESTAMP_NTZ, settings -> false).since(V4_0);

    ofDates();
    intervals();
  }

  private Declaration timestamp(String name, AtomicType type, Predicate<Settings> fails) {
    Parameter[] fields = {INT, INT, INT, INT, INT, SECOND_OF_MINUTE, STRING.optional()};
    boolean zoned = !name.endsWith("_ntz");
    String plan =
        "{name}({0}, {1}, {2}, {3}, {4}, {5}, {6?}, {zone}, %s, " + type.className() + ")";
    return scalar(name)
        .takes(zoned ? fields : Arrays.copyOf(fields, fields.length - 1))
        .returns(type)
        .nullableUnless(fails)
        .prints(
            (call, text) ->
                new Template(plan.formatted(fails.test(call.settings()))).accept(call, text))
        .evaluates(v -> makeTimestamp(v, fails.test(v.settings())));
  }

  /** The forms that take a date and a time. */
  private void ofDates() {
    Parameter date = DATE.uncast();
    Parameter zone = STRING.uncast().optional();
    scalar("make_timestamp")
        .since(V4_1)
        .replaceable()
        .takes(date, TIME.uncast().optional(), zone)
        .returns(TIMESTAMP)
        .prints("{name}({0}, {1?}, {2?}, {zone})")
        .evaluates(Constructors::ofDate);
    scalar("try_make_timestamp")
        .reportedAs("make_timestamp")
        .since(V4_1)
        .replaceable()
        .takes(date, TIME.uncast().optional(), zone)
        .returns(TIMESTAMP)
        .printsAsWritten()
        .evaluates(v -> v.attempt(Constructors::ofDate));
    scalar("make_timestamp_ltz", "try_make_timestamp_ltz")
        .since(V4_1)
        .takes(date, TIME.uncast(), zone)
        .binds(call -> call.bind("make_timestamp", call.arguments().toArray(new Expression[0])));
    ofLocalDate("make_timestamp_ntz");
    ofLocalDate("try_make_timestamp_ntz").shows("{name}(make_timestamp_ntz({*}))");
  }

  private Declaration ofLocalDate(String name) {
    return scalar(name)
        .replaceable()
        .since(V4_1)
        .takes(DATE.uncast(), TIME.uncast())
        .returns(AtomicType.TIMESTAMP_NTZ)
        .nullable()
        .evaluates(Constructors::ofDate);
  }

  private void intervals() {
    scalar("make_interval")
        .takes(COUNT, COUNT, COUNT, COUNT, COUNT, COUNT, SECONDS)
        .returns(AtomicType.CALENDAR_INTERVAL)
        .nullableUnless(Settings::ansi)
        .prints("{name}({*}, {ansi})")
        .evaluates(v -> makeInterval(v, v.settings().ansi()));
    scalar("try_make_interval")
        .reportedAs("make_interval")
        .since(V4_0)
        .replaceable()
        .takes(INT, COUNT, COUNT, COUNT, COUNT, COUNT, SECONDS)
        .returns(AtomicType.CALENDAR_INTERVAL)
        .nullable()
        .printsAsWritten()
        .evaluates(v -> makeInterval(v, false));
    scalar("make_ym_interval")
        .takes(COUNT, COUNT)
        .returns(IntervalType.YEAR_MONTH)
        .evaluates(v -> exactly(v, () -> months(v)));
    scalar("make_dt_interval")
        .takes(COUNT, COUNT, COUNT, SECONDS)
        .returns(IntervalType.DAY_TIME)
        .evaluates(v -> exactly(v, () -> makeDayTime(v)));
  }

  private static @Nullable Object makeTimestamp(Arguments arguments, boolean fails) {
    long micros = arguments.decimal(5).unscaledValue().longValue();
    try {
      ZoneId zone =
          arguments.count() > 6 && arguments.call().dataType() == AtomicType.TIMESTAMP
              ? TimestampFunctions.zone(arguments, 6)
              : DateTimes.zoneOf(arguments.call().dataType(), arguments.settings().timeZone());
      if (micros != DateTimes.MICROS_PER_MINUTE) {
        ChronoField.SECOND_OF_MINUTE.checkValidValue(
            Math.floorDiv(micros, DateTimes.MICROS_PER_SECOND));
      }
      LocalDateTime minute =
          LocalDateTime.of(
              arguments.integer(0),
              arguments.integer(1),
              arguments.integer(2),
              arguments.integer(3),
              arguments.integer(4));
      return DateTimes.micros(minute.plus(micros, ChronoUnit.MICROS), zone);
    } catch (ArithmeticException e) {
      throw arguments.crash(e.getMessage());
    } catch (FaultException e) {
      // Spark's interpreter, which folds constants, fails. Its generated code gives NULL.
      throw fails
              || !e.fault().is(Condition.INVALID_TIMEZONE)
              || !arguments.call().has(Trait.COLUMN)
          ? e
          : arguments.unsupported("of columns, in a zone that does not exist");
    } catch (DateTimeException e) {
      if (fails) {
        boolean inLeapSecond =
            micros > DateTimes.MICROS_PER_MINUTE && micros / DateTimes.MICROS_PER_SECOND == 60;
        throw inLeapSecond
            ? arguments.error(INVALID_FRACTION_OF_SECOND, arguments.real(5))
            : arguments.error(
                DATETIME_FIELD_OUT_OF_BOUNDS__WITHOUT_SUGGESTION,
                String.valueOf(e.getMessage()),
                "time");
      }
      return null;
    }
  }

  private static int months(Arguments arguments) {
    return Math.toIntExact(12 * arguments.bigint(0) + arguments.bigint(1));
  }

  private static Object ofDate(Arguments arguments) {
    LocalTime time = LocalTime.ofNanoOfDay(arguments.count() > 1 ? arguments.bigint(1) : 0);
    ZoneId zone =
        arguments.count() > 2
            ? TimestampFunctions.zone(arguments, 2)
            : arguments.settings().timeZone();
    return DateTimes.micros(
        DateFunctions.date(arguments, 0).atTime(time),
        DateTimes.zoneOf(arguments.call().dataType(), zone));
  }

  private static Object exactly(Arguments arguments, Supplier<Object> interval) {
    try {
      return interval.get();
    } catch (ArithmeticException e) {
      if (!arguments.settings().has(Capability.OVERFLOW_OF_MADE_INTERVALS)) {
        throw arguments.crash("The sum is out of range.");
      }
      throw arguments.error(
          INTERVAL_ARITHMETIC_OVERFLOW__WITHOUT_SUGGESTION, "The sum", arguments.call().dataType());
    }
  }

  private static @Nullable Object makeInterval(Arguments arguments, boolean fails) {
    try {
      int months =
          Math.addExact(Math.multiplyExact(arguments.integer(0), 12), arguments.integer(1));
      int days = Math.addExact(Math.multiplyExact(arguments.integer(2), 7), arguments.integer(3));
      return new CalendarInterval(months, days, micros(arguments, 4));
    } catch (ArithmeticException e) {
      if (fails) {
        throw arguments.error(ARITHMETIC_OVERFLOW, "The sum", arguments.call().dataType());
      }
      return null;
    }
  }

  private static Object makeDayTime(Arguments arguments) {
    return Math.addExact(
        Math.multiplyExact(arguments.bigint(0), DateTimes.MICROS_PER_DAY), micros(arguments, 1));
  }

  /** The hours, minutes and seconds that start at a position. */
  private static long micros(Arguments arguments, int position) {
    long minutes = 60 * arguments.bigint(position) + arguments.bigint(position + 1);
    return Math.addExact(
        Math.multiplyExact(minutes, DateTimes.MICROS_PER_MINUTE),
        arguments.decimal(position + 2).unscaledValue().longValue());
  }
}

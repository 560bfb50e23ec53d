package dev.touchstone.function.datetime;

import static dev.touchstone.error.Condition.CANNOT_PARSE_TIME;
import static dev.touchstone.error.Condition.DATETIME_FIELD_OUT_OF_BOUNDS__WITHOUT_SUGGESTION;
import static dev.touchstone.error.Condition.INVALID_PARAMETER_VALUE__PATTERN;
import static dev.touchstone.error.Condition.INVALID_PARAMETER_VALUE__TIME_UNIT;
import static dev.touchstone.version.SparkVersion.V4_1;
import static dev.touchstone.version.SparkVersion.V4_2;
import static dev.touchstone.version.SparkVersion.V4_3;

import dev.touchstone.coercion.Casts;
import dev.touchstone.coercion.Numbers;
import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Property;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.TimeType;
import dev.touchstone.type.value.DateTimes;
import dev.touchstone.type.value.TimeText;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.LocalTime;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The functions of the TIME type. All but the clock need {@code spark.sql.timeType.enabled}. */
final class TimeFunctions extends Family {
  private static final long NANOS_PER_SECOND = 1_000_000_000;
  private static final Map<String, ChronoUnit> UNITS =
      Map.of(
          "HOUR",
          ChronoUnit.HOURS,
          "MINUTE",
          ChronoUnit.MINUTES,
          "SECOND",
          ChronoUnit.SECONDS,
          "MILLISECOND",
          ChronoUnit.MILLIS,
          "MICROSECOND",
          ChronoUnit.MICROS);

  @Override
  protected void declare() {
    scalar("current_time", "localtime")
        .since(V4_1)
        .since(V4_3, "localtime")
        .is(Property.READS_SESSION)
        .takes(INT.constant().orElse(6))
        .checks(call -> call.requireWithin(0, 0, TimeType.mostDigits(call.settings())))
        .returns(call -> new TimeType((Integer) call.requiredConstant(0)))
        .neverNull()
        .prints("current_time({0}, {zone})")
        .named("current_time({0})");
    scalar("time").since(V4_1).takes(ANY).binds(TimeFunctions::bindCast);
    enabled("make_time")
        .takes(INT, INT, Parameter.of(new DecimalType(16, 6)))
        .returns(TimeType.DEFAULT)
        .evaluates(TimeFunctions::make);
    parsing("to_time").prints("to_time({0}, {1?})").evaluates(TimeFunctions::parse);
    parsing("try_to_time")
        .prints("try_to_time(to_time({0}, {1?}))")
        .named("try_to_time(to_time({*}))")
        .evaluates(v -> v.attempt(TimeFunctions::parse));
    enabled("time_trunc")
        .takes(STRING, TIME)
        .returns(call -> call.type(1))
        .evaluates(v -> time(v, 1).truncatedTo(unit(v)).toNanoOfDay());
    enabled("time_diff")
        .takes(STRING, TIME, TIME)
        .returns(LONG)
        .evaluates(v -> unit(v).between(time(v, 1), time(v, 2)));
    fromCount("time_from_seconds", NUMERIC, NANOS_PER_SECOND);
    fromCount("time_from_millis", INTEGRAL, 1_000_000);
    fromCount("time_from_micros", INTEGRAL, 1000);
    toCount("time_to_seconds")
        .returns(new DecimalType(14, 6))
        .evaluates(v -> BigDecimal.valueOf(v.bigint(0), 9).setScale(6, RoundingMode.HALF_UP));
    toCount("time_to_millis").returns(LONG).evaluates(v -> v.bigint(0) / 1_000_000);
    toCount("time_to_micros").returns(LONG).evaluates(v -> v.bigint(0) / 1000);
  }

  /** The call, unless the type is turned off. */
  static Invocation requireEnabled(Invocation call) {
    TimeType.requireEnabled(call.settings());
    return call;
  }

  private Declaration enabled(String name) {
    return scalar(name)
        .since(V4_1)
        .prepares(TimeFunctions::requireEnabled)
        .replaceable()
        .nullable();
  }

  private Declaration parsing(String name) {
    return enabled(name)
        .takes(STRING.uncast(), STRING.uncast().optional())
        .returns(TimeType.DEFAULT);
  }

  private void fromCount(String name, Parameter count, long nanosPerUnit) {
    enabled(name)
        .since(V4_2)
        .takes(count.uncast())
        .returns(TimeType.DEFAULT)
        .evaluates(v -> sinceMidnight(v, nanosPerUnit));
  }

  private Declaration toCount(String name) {
    return enabled(name).since(V4_2).takes(TIME.uncast());
  }

  private static Expression bindCast(Invocation call) {
    Cast cast =
        Casts.explicit(
            call.argument(0),
            TimeType.DEFAULT,
            Cast.Mode.of(call.settings()),
            call.settings(),
            call.origin());
    return Cast.of(
        cast.child(),
        cast.dataType(),
        cast.mode(),
        Cast.Author.FUNCTION,
        call.settings(),
        call.origin());
  }

  static LocalTime time(Arguments arguments, int position) {
    return LocalTime.ofNanoOfDay(arguments.bigint(position));
  }

  private static ChronoUnit unit(Arguments arguments) {
    ChronoUnit unit = UNITS.get(arguments.string(0).toUpperCase(Locale.ROOT));
    if (unit == null) {
      throw arguments.error(
          INVALID_PARAMETER_VALUE__TIME_UNIT, Quote.id("unit"), Quote.string(arguments.string(0)));
    }
    return unit;
  }

  private static Object make(Arguments arguments) {
    long micros = arguments.decimal(2).unscaledValue().longValue();
    try {
      int second =
          ChronoField.SECOND_OF_MINUTE.checkValidIntValue(
              Math.floorDiv(micros, DateTimes.MICROS_PER_SECOND));
      return LocalTime.of(arguments.integer(0), arguments.integer(1), second).toNanoOfDay()
          + micros % DateTimes.MICROS_PER_SECOND * 1000;
    } catch (DateTimeException e) {
      throw noSuchTime(arguments, String.valueOf(e.getMessage()));
    }
  }

  private static Object sinceMidnight(Arguments arguments, long nanosPerUnit) {
    try {
      if (arguments.type(0).isFloatingPoint() && !Double.isFinite(arguments.real(0))) {
        throw noSuchTime(arguments, "The number is not finite.");
      }
      return ChronoField.NANO_OF_DAY.checkValidValue(
          arguments.type(0).isFloatingPoint()
              ? (long) (arguments.real(0) * (double) nanosPerUnit)
              : Numbers.toDecimal((Number) arguments.value(0))
                  .multiply(BigDecimal.valueOf(nanosPerUnit))
                  .longValueExact());
    } catch (ArithmeticException | DateTimeException e) {
      throw noSuchTime(arguments, "It is not a whole number of nanoseconds within a day.");
    }
  }

  private static FaultException noSuchTime(Arguments arguments, String reason) {
    return arguments.error(DATETIME_FIELD_OUT_OF_BOUNDS__WITHOUT_SUGGESTION, reason, "time");
  }

  /** Spark does not cut the result to the six digits of its type. */
  private static Object parse(Arguments arguments) {
    String text = arguments.string(0);
    Optional<Long> nanos =
        arguments.count() > 1
            ? pattern(arguments, DatePattern.Use.READING).parseTime(text)
            : TimeText.parse(text)
                .map(new TimeType(TimeType.mostDigits(arguments.settings()))::truncate);
    return nanos.orElseThrow(
        () ->
            arguments.error(
                CANNOT_PARSE_TIME,
                Quote.string(text),
                Quote.string(arguments.count() > 1 ? arguments.string(1) : "HH:mm:ss.SSSSSS")));
  }

  static Object format(Arguments arguments) {
    try {
      return pattern(arguments, DatePattern.Use.WRITING).format(time(arguments, 0));
    } catch (DateTimeException ofDates) {
      throw arguments.error(
          INVALID_PARAMETER_VALUE__PATTERN, Quote.id("format"), Quote.string(arguments.string(1)));
    }
  }

  private static DatePattern pattern(Arguments arguments, DatePattern.Use use) {
    return new DatePattern(
        arguments.string(1), use, SqlConf.LegacyPolicy.CORRECTED, Locale.US, false);
  }

  /** The type of the seconds of a time, with their fraction. */
  static DecimalType secondsOf(TimeType type, Settings settings) {
    int digits =
        settings.has(Capability.NANOSECOND_TIMES) ? type.precision() : TimeType.DEFAULT.precision();
    return new DecimalType(2 + digits, digits);
  }
}

package dev.touchstone.function.datetime;

import static dev.touchstone.error.Condition.ARITHMETIC_OVERFLOW;
import static dev.touchstone.error.Condition.DATETIME_FIELD_OUT_OF_BOUNDS__WITHOUT_SUGGESTION;
import static dev.touchstone.error.Condition.ILLEGAL_DAY_OF_WEEK;
import static dev.touchstone.error.Condition.NON_FOLDABLE_ARGUMENT;
import static dev.touchstone.error.Condition.SECOND_FUNCTION_ARGUMENT_NOT_INTEGER;
import static dev.touchstone.error.Condition.UNEXPECTED_INPUT_TYPE;
import static dev.touchstone.version.SparkVersion.V4_0;
import static dev.touchstone.version.SparkVersion.V4_3;

import dev.touchstone.coercion.Conversion;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Property;
import dev.touchstone.function.Signature;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.TimeType;
import dev.touchstone.type.TimestampPrecision;
import dev.touchstone.type.value.DateTimes;
import dev.touchstone.version.SparkVersion;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The clock, the fields of a date or a timestamp, and arithmetic on dates. */
public final class DateFunctions extends Family {
  @Override
  protected void declare() {
    clock();
    fields();
    shift("date_add", "dateadd").spelled("date_add").evaluates(v -> v.integer(0) + v.integer(1));
    shift("date_sub").evaluates(v -> v.integer(0) - v.integer(1));
    scalar("datediff", "date_diff")
        .takes(DATE, DATE)
        .returns(INT)
        .evaluates(v -> v.integer(0) - v.integer(1));
    scalar("add_months")
        .takes(DATE, INT)
        .evaluates(v -> days(v, date(v, 0).plusMonths(v.integer(1))));
    scalar("last_day")
        .takes(DATE)
        .evaluates(v -> DateTimes.days(date(v, 0).with(TemporalAdjusters.lastDayOfMonth())));
    scalar("next_day")
        .takes(DATE, STRING)
        .nullable()
        .prints("{name}({*}, {ansi})")
        .evaluates(DateFunctions::nextDay);
    scalar("trunc").takes(DATE, STRING).nullable().evaluatesNulls(Calendars::truncateDate);
    scalar("unix_date").takes(DATE.uncast()).returns(INT).evaluates(v -> v.value(0));
    scalar("date_from_unix_date").takes(INT).returns(DATE).evaluates(v -> v.value(0));
    scalar("make_date")
        .takes(INT, INT, INT)
        .returns(DATE)
        .nullableUnless(Settings::ansi)
        .prints("{name}({*}, {ansi})")
        .evaluates(DateFunctions::makeDate);
  }

  private void clock() {
    scalar("current_date", "curdate")
        .is(Property.READS_SESSION)
        .returns(DATE)
        .prints("current_date({zone})")
        .named("current_date()")
        .evaluates(v -> DateTimes.microsToDays(v.now(), v.settings().timeZone()));
    scalar("current_timestamp")
        .is(Property.READS_SESSION)
        .returns(TIMESTAMP)
        .evaluates(Arguments::now);
    scalar("now").is(Property.READS_SESSION).returns(TIMESTAMP).evaluates(Arguments::now);
    scalar("localtimestamp")
        .is(Property.READS_SESSION)
        .returns(AtomicType.TIMESTAMP_NTZ)
        .prints("{name}({zone})")
        .evaluates(
            v ->
                DateTimes.micros(
                    DateTimes.local(v.now(), v.settings().timeZone()), ZoneOffset.UTC));
    scalar("current_timestamp", "now", "localtimestamp")
        .since(V4_3)
        .takes(INT)
        .binds(DateFunctions::withPrecision);
    scalar("current_timezone")
        .is(Property.READS_SESSION)
        .replaceable()
        .returns(STRING)
        .evaluates(v -> v.settings().timeZoneName());
  }

  private void fields() {
    dateField(DateField.YEAR, "year");
    dateField(DateField.QUARTER, "quarter");
    dateField(DateField.MONTH, "month");
    dateField(DateField.WEEK, "weekofyear");
    dateField(DateField.DAY, "dayofmonth", "day");
    dateField(DateField.DAYOFWEEK, "dayofweek");
    dateField(DateField.DOY, "dayofyear");
    scalar("weekday")
        .takes(DATE)
        .returns(INT)
        .evaluates(v -> date(v, 0).getDayOfWeek().getValue() - 1);
    scalar("dayname")
        .since(V4_0)
        .takes(DATE)
        .returns(STRING)
        .evaluates(v -> abbreviation(date(v, 0).getDayOfWeek().name()));
    scalar("monthname")
        .since(V4_0)
        .takes(DATE)
        .returns(STRING)
        .evaluates(v -> abbreviation(date(v, 0).getMonth().name()));
    timeField(DateField.HOUR, "hour");
    timeField(DateField.MINUTE, "minute");
    timeField(DateField.SECOND, "second");
    extraction("extract").named("extract({0} FROM {1})");
    extraction("date_part");
    extraction("datepart").named("datepart({0} FROM {1})");
  }

  private void dateField(DateField field, String... names) {
    scalar(names).takes(DATE).returns(INT).evaluates(v -> field.of(local(v, 0)));
  }

  private void timeField(DateField field, String name) {
    scalar(name)
        .since(SparkVersion.V4_1)
        .takes(TIME)
        .when(call -> call.type(0) instanceof TimeType)
        .prepares(TimeFunctions::requireEnabled)
        .replaceable()
        .returns(INT)
        .nullable()
        .evaluates(v -> field.of(LocalDate.EPOCH.atTime(TimeFunctions.time(v, 0))));
    scalar(name)
        .takes(ANY_TIMESTAMP)
        .returns(INT)
        .prints("{name}({0}, {zone})")
        .evaluates(v -> field.of(local(v, 0)));
  }

  private Declaration extraction(String name) {
    return scalar(name)
        .takes(STRING.constant(), ANY)
        .binds(Extraction::bind)
        .standsFor(Extraction::replacement)
        .nullableIf(
            call ->
                Signature.anyNullable(call)
                    || call.arguments().getLast().dataType() instanceof TimeType)
        .replaceable()
        .printsAsWritten()
        .evaluates(Extraction::evaluate);
  }

  private Declaration shift(String... names) {
    return scalar(names)
        .takes(DATE.uncast(), oneOf(AtomicType.INT, AtomicType.SHORT, AtomicType.BYTE).uncast())
        .prepares(DateFunctions::coerceShift);
  }

  private static Invocation coerceShift(Invocation written) {
    boolean convertible = written.type(0).isTimestamp() || written.type(0).isString();
    Invocation call = convertible ? written.cast(0, AtomicType.DATE) : written;
    if (!call.type(1).isString()) {
      return call;
    }
    if (call.settings().ansi()) {
      return call.cast(1, AtomicType.INT);
    }
    if (!call.argument(1).isFoldable()) {
      return call;
    }
    Object text = call.constant(1);
    Object days =
        Conversion.evaluate(
            text, AtomicType.STRING, AtomicType.INT, Cast.Mode.TRY, call.settings());
    if (text != null && days == null) {
      throw Fault.resolution(
              SECOND_FUNCTION_ARGUMENT_NOT_INTEGER, call.origin(), call.signature().mainName())
          .raise();
    }
    return call.with(1, Literal.of(days, AtomicType.INT));
  }

  private static int days(Arguments arguments, LocalDate date) {
    try {
      return DateTimes.days(date);
    } catch (ArithmeticException e) {
      throw arguments.error(ARITHMETIC_OVERFLOW, date, AtomicType.DATE);
    }
  }

  static LocalDate date(Arguments arguments, int position) {
    return LocalDate.ofEpochDay(arguments.integer(position));
  }

  /** A date or a timestamp, as the session's clock shows it. */
  static LocalDateTime local(Arguments arguments, int position) {
    return arguments.type(position).isDate()
        ? date(arguments, position).atStartOfDay()
        : DateTimes.local(arguments.bigint(position), zone(arguments, position));
  }

  static ZoneId zone(Arguments arguments, int position) {
    return DateTimes.zoneOf(arguments.type(position), arguments.settings().timeZone());
  }

  private static String abbreviation(String name) {
    return name.charAt(0) + name.substring(1, 3).toLowerCase(Locale.ROOT);
  }

  private static @Nullable Object nextDay(Arguments arguments) {
    String wanted = arguments.string(1).toUpperCase(Locale.ROOT);
    for (DayOfWeek day : DayOfWeek.values()) {
      String name = day.name();
      if (List.of(name, name.substring(0, 2), name.substring(0, 3)).contains(wanted)) {
        return DateTimes.days(date(arguments, 0).with(TemporalAdjusters.next(day)));
      }
    }
    return arguments.nullOrError(ILLEGAL_DAY_OF_WEEK, arguments.string(1));
  }

  private static @Nullable Object makeDate(Arguments arguments) {
    try {
      return days(
          arguments,
          LocalDate.of(arguments.integer(0), arguments.integer(1), arguments.integer(2)));
    } catch (DateTimeException e) {
      return arguments.nullOrError(
          DATETIME_FIELD_OUT_OF_BOUNDS__WITHOUT_SUGGESTION, String.valueOf(e.getMessage()), "date");
    }
  }

  private static Expression withPrecision(Invocation call) {
    if (!call.argument(0).isFoldable()) {
      throw call.rejected(NON_FOLDABLE_ARGUMENT, Quote.id("precision"), call.type(0));
    }
    if (!call.type(0).isIntegral() || !(call.constant(0) instanceof Number digits)) {
      throw call.rejected(
          UNEXPECTED_INPUT_TYPE, Quote.ordinal(0), AtomicType.INT, call.argument(0), call.type(0));
    }
    String name = call.signature().name();
    TimestampPrecision.check(
        digits.longValue(), name.equals("localtimestamp"), Fault.Stage.RESOLUTION);
    return call.bind(name);
  }
}

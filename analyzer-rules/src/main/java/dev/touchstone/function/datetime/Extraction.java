package dev.touchstone.function.datetime;

import static dev.touchstone.error.Condition.INVALID_EXTRACT_FIELD;
import static dev.touchstone.error.Condition.NON_FOLDABLE_ARGUMENT;

import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Invocation;
import dev.touchstone.type.AbstractDataType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.TimeType;
import dev.touchstone.type.TypeFamily;
import dev.touchstone.type.value.CalendarInterval;
import dev.touchstone.type.value.DateTimes;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoField;
import java.util.Map;

/** Binds and evaluates {@code extract}, whose type depends on the field that it names. */
final class Extraction {
  private static final DecimalType SECONDS = new DecimalType(8, 6);

  /** {@code second} is not among them, since it drops the fraction. */
  private static final Map<DateField, String> FUNCTIONS =
      Map.ofEntries(
          Map.entry(DateField.YEAR, "year"),
          Map.entry(DateField.QUARTER, "quarter"),
          Map.entry(DateField.MONTH, "month"),
          Map.entry(DateField.WEEK, "weekofyear"),
          Map.entry(DateField.DAY, "day"),
          Map.entry(DateField.DAYOFWEEK, "dayofweek"),
          Map.entry(DateField.DOY, "dayofyear"),
          Map.entry(DateField.HOUR, "hour"),
          Map.entry(DateField.MINUTE, "minute"));

  private Extraction() {}

  static Expression bind(Invocation call) {
    boolean isText = call.type(0).isString() || call.type(0).isVoid();
    if (!call.argument(0).isFoldable() || !isText) {
      throw call.rejected(NON_FOLDABLE_ARGUMENT, Quote.id("field"), AtomicType.STRING);
    }
    if (!(call.constant(0) instanceof String name)) {
      return call.call(AtomicType.DOUBLE);
    }
    DataType source = call.type(1);
    DateField field =
        DateField.named(name)
            .filter(known -> has(source, known))
            .orElseThrow(
                () ->
                    call.rejected(INVALID_EXTRACT_FIELD, Quote.id(name), call.argument(1), source));
    if (source.isInterval()) {
      boolean unbounded = field == DateField.YEAR || field == DateField.DAY;
      DataType whole = unbounded ? AtomicType.INT : AtomicType.BYTE;
      return call.call(field == DateField.SECOND ? SECONDS : whole);
    }
    if (source instanceof TimeType time) {
      return TimeFunctions.requireEnabled(call)
          .call(
              field == DateField.SECOND
                  ? TimeFunctions.secondsOf(time, call.settings())
                  : AtomicType.INT);
    }
    AbstractDataType expected = field.isOfTime() ? TypeFamily.ANY_TIMESTAMP : AtomicType.DATE;
    return call.castImplicitly(1, expected)
        .requireType(1, expected)
        .call(field == DateField.SECOND ? SECONDS : AtomicType.INT);
  }

  /** The field's own function if it has one, or else the call with the field's main spelling. */
  static Expression replacement(Invocation call) {
    if (!(call.constant(0) instanceof String name)) {
      return bind(call);
    }
    DateField field = DateField.named(name).orElseThrow();
    String function = call.type(1).isInterval() ? null : FUNCTIONS.get(field);
    if (function != null) {
      return call.bind(function, call.argument(1));
    }
    return call.bind("extract", Literal.of(field.name(), AtomicType.STRING), call.argument(1));
  }

  private static boolean has(DataType source, DateField field) {
    if (source instanceof IntervalType interval) {
      return field
          .unit()
          .filter(
              unit -> unit.compareTo(interval.start()) >= 0 && unit.compareTo(interval.end()) <= 0)
          .isPresent();
    }
    return source instanceof TimeType
        ? field.isOfTime()
        : !source.isCalendarInterval() || field.unit().isPresent();
  }

  static Object evaluate(Arguments arguments) {
    DateField field = DateField.named(arguments.string(0)).orElseThrow();
    if (arguments.type(1).isInterval()) {
      return ofSpan(field, arguments.interval(1));
    }
    if (arguments.type(1) instanceof TimeType) {
      return arguments.call().dataType() instanceof DecimalType seconds
          ? BigDecimal.valueOf(arguments.bigint(1) % (1000 * DateTimes.MICROS_PER_MINUTE), 9)
              .setScale(seconds.scale(), RoundingMode.DOWN)
          : (Object) field.of(LocalDate.EPOCH.atTime(TimeFunctions.time(arguments, 1)));
    }
    LocalDateTime time = DateFunctions.local(arguments, 1);
    return field == DateField.SECOND
        ? seconds(time.getLong(ChronoField.MICRO_OF_DAY))
        : (Object) field.of(time);
  }

  private static Object ofSpan(DateField field, CalendarInterval span) {
    long micros = span.microseconds();
    return switch (field) {
      case YEAR -> Integer.valueOf(span.months() / 12);
      case MONTH -> Byte.valueOf((byte) (span.months() % 12));
      case DAY -> Integer.valueOf(span.days() + (int) (micros / DateTimes.MICROS_PER_DAY));
      case HOUR -> Byte.valueOf((byte) (micros / DateTimes.MICROS_PER_HOUR % 24));
      case MINUTE -> Byte.valueOf((byte) (micros / DateTimes.MICROS_PER_MINUTE % 60));
      default -> seconds(micros);
    };
  }

  private static Object seconds(long micros) {
    return BigDecimal.valueOf(micros % DateTimes.MICROS_PER_MINUTE, SECONDS.scale());
  }
}

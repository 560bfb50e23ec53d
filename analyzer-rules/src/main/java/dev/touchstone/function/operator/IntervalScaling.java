package dev.touchstone.function.operator;

import static dev.touchstone.error.Condition.INTERVAL_ARITHMETIC_OVERFLOW__WITH_SUGGESTION;
import static dev.touchstone.error.Condition.INTERVAL_DIVIDED_BY_ZERO;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Parameter;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.TypeFamily;
import dev.touchstone.type.value.CalendarInterval;
import dev.touchstone.type.value.DateTimes;
import dev.touchstone.type.value.IntervalText;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The routines that multiply or divide an interval by a number. */
final class IntervalScaling extends Family {
  @Override
  protected void declare() {
    standard("multiply interval", "*").evaluates(v -> scale(v, false));
    standard("divide interval", "/").evaluates(v -> scale(v, true));
    calendar("multiply_interval").evaluates(v -> scaleParts(v, part -> part * v.real(1)));
    calendar("divide_interval")
        .evaluates(
            v ->
                v.real(1) == 0
                    ? v.nullOrError(INTERVAL_DIVIDED_BY_ZERO)
                    : scaleParts(v, part -> part / v.real(1)));
  }

  private Declaration standard(String name, String symbol) {
    return scalar(name)
        .internal()
        .takes(Parameter.of(TypeFamily.ANSI_INTERVAL), NUMERIC)
        .returns(call -> ((IntervalType) call.type(0)).widest())
        .spelled(symbol)
        .shows(OperatorFunctions.INFIX);
  }

  private Declaration calendar(String name) {
    return scalar(name)
        .internal()
        .takes(Parameter.of(AtomicType.CALENDAR_INTERVAL), DOUBLE)
        .nullable()
        .prints("{name}({*}, {ansi})");
  }

  private static @Nullable Object scale(Arguments values, boolean divides) {
    if (divides && values.real(1) == 0) {
      throw values.error(INTERVAL_DIVIDED_BY_ZERO);
    }
    IntervalType type = (IntervalType) values.call().dataType();
    if (divides
        && values.type(1).isIntegral()
        && values.bigint(1) == -1
        && values.bigint(0) == (type.isYearMonth() ? Integer.MIN_VALUE : Long.MIN_VALUE)) {
      throw Fault.execution(
              INTERVAL_ARITHMETIC_OVERFLOW__WITH_SUGGESTION,
              Quote.id("try_divide"),
              "The quotient",
              type)
          .at(values.call().origin())
          .raise();
    }
    return DateTimeArithmetic.exactly(
        values,
        () -> {
          long amount =
              scaled(values.bigint(0), (Number) values.value(1), divides).longValueExact();
          return IntervalText.value(amount, type);
        });
  }

  private static BigDecimal scaled(long amount, Number factor, boolean divides) {
    if (factor instanceof Double || factor instanceof Float) {
      double result = divides ? amount / factor.doubleValue() : amount * factor.doubleValue();
      if (!Double.isFinite(result)) {
        throw new ArithmeticException("Not finite");
      }
      return new BigDecimal(result).setScale(0, RoundingMode.HALF_UP);
    }
    BigDecimal exact = BigDecimal.valueOf(amount);
    return divides
        ? exact.divide(Numbers.toDecimal(factor), 0, RoundingMode.HALF_UP)
        : exact.multiply(Numbers.toDecimal(factor)).setScale(0, RoundingMode.HALF_UP);
  }

  /** A fraction of a day passes to the microseconds; one of a month is lost. */
  private static @Nullable Object scaleParts(Arguments values, DoubleUnaryOperator scale) {
    CalendarInterval interval = values.interval(0);
    double days = scale.applyAsDouble(interval.days());
    double micros =
        scale.applyAsDouble((double) interval.microseconds())
            + DateTimes.MICROS_PER_DAY * (days % 1);
    return DateTimeArithmetic.exactly(
        values,
        () ->
            new CalendarInterval(
                Math.toIntExact((long) scale.applyAsDouble(interval.months())),
                Math.toIntExact((long) days),
                Math.round(micros)));
  }
}

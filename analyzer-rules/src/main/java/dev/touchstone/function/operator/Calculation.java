package dev.touchstone.function.operator;

import static dev.touchstone.error.Condition.ARITHMETIC_OVERFLOW;
import static dev.touchstone.error.Condition.BINARY_ARITHMETIC_OVERFLOW;
import static dev.touchstone.error.Condition.DIVIDE_BY_ZERO;
import static dev.touchstone.error.Condition.INTERVAL_ARITHMETIC_OVERFLOW__WITHOUT_SUGGESTION;
import static dev.touchstone.error.Condition.INTERVAL_ARITHMETIC_OVERFLOW__WITH_SUGGESTION;
import static dev.touchstone.error.Condition.NUMERIC_VALUE_OUT_OF_RANGE__WITHOUT_SUGGESTION;
import static dev.touchstone.error.Condition.NUMERIC_VALUE_OUT_OF_RANGE__WITH_SUGGESTION;
import static dev.touchstone.error.Condition.REMAINDER_BY_ZERO;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.SqlText;
import dev.touchstone.function.Arguments;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.value.CalendarInterval;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Computes the arithmetic operators. Exact types are computed exactly, then fitted to the result's.
 */
public final class Calculation {
  private Calculation() {}

  static @Nullable Object add(Arguments values) {
    if (values.value(0) instanceof CalendarInterval left) {
      return DateTimeArithmetic.exactly(values, () -> left.plus(values.interval(1)));
    }
    return compute(values, BigDecimal::add, Double::sum);
  }

  static @Nullable Object subtract(Arguments values) {
    if (values.value(0) instanceof CalendarInterval left) {
      return DateTimeArithmetic.exactly(values, () -> left.plus(values.interval(1).negate()));
    }
    return compute(values, BigDecimal::subtract, (a, b) -> a - b);
  }

  static @Nullable Object multiply(Arguments values) {
    return compute(values, BigDecimal::multiply, (a, b) -> a * b);
  }

  public static @Nullable Object negate(Arguments values) {
    Object value = values.value(0);
    if (value instanceof CalendarInterval interval) {
      return DateTimeArithmetic.exactly(values, interval::negate);
    }
    if (values.type(0).isFloatingPoint()) {
      return Numbers.convert(-values.real(0), values.type(0), true);
    }
    if (values.type(0) instanceof DecimalType type
        && values.settings().has(Capability.ROUNDED_NEGATION)) {
      BigDecimal rounded = values.decimal(0).negate(MathContext.DECIMAL128).setScale(type.scale());
      if (rounded.precision() > type.precision()) {
        throw values.error(
            NUMERIC_VALUE_OUT_OF_RANGE__WITHOUT_SUGGESTION,
            rounded.toPlainString(),
            rounded,
            type.precision(),
            type.scale(),
            type);
      }
      return rounded;
    }
    checkSmallNegation(values);
    return fit(values, exact(values, 0).negate());
  }

  /** Throws the condition of its own that an older Spark has for the two smallest types. */
  public static void checkSmallNegation(Arguments values) {
    Object value = values.value(0);
    if ((value.equals(Byte.MIN_VALUE) || value.equals(Short.MIN_VALUE))
        && values.settings().ansi()
        && !values.settings().has(Capability.OVERFLOW_OF_SMALL_NEGATIONS)) {
      throw values.error(Condition._LEGACY_ERROR_TEMP_2043, value);
    }
  }

  static @Nullable Object divide(Arguments values) {
    if (!canDivide(values, DIVIDE_BY_ZERO)) {
      return null;
    }
    return compute(
        values,
        (a, b) -> a.divide(b, DecimalType.MAX_PRECISION + 1, RoundingMode.DOWN),
        (a, b) -> a / b);
  }

  static @Nullable Object integralDivide(Arguments values) {
    if (!canDivide(values, DIVIDE_BY_ZERO)) {
      return null;
    }
    BigDecimal quotient = exact(values, 0).divide(exact(values, 1), 0, RoundingMode.DOWN);
    if (quotient.precision() > DecimalType.MAX_PRECISION) {
      return values.nullOrError(
          NUMERIC_VALUE_OUT_OF_RANGE__WITH_SUGGESTION, quotient, DecimalType.MAX_PRECISION, 0);
    }
    return values.type(0) == AtomicType.LONG
        ? fit(values, quotient)
        : (Object) quotient.longValue();
  }

  static @Nullable Object remainder(Arguments values) {
    return canDivide(values, REMAINDER_BY_ZERO)
        ? compute(values, BigDecimal::remainder, (a, b) -> a % b)
        : null;
  }

  static @Nullable Object positiveRemainder(Arguments values) {
    if (!canDivide(values, REMAINDER_BY_ZERO)) {
      return null;
    }
    return compute(
        values,
        (a, b) ->
            a.remainder(b).signum() < 0
                ? wrapped(a.remainder(b).add(b), values.type(0)).remainder(b)
                : a.remainder(b),
        (a, b) -> a % b < 0 ? (a % b + b) % b : a % b);
  }

  /** Spark adds in the width of Java's arithmetic, and does not check. */
  private static BigDecimal wrapped(BigDecimal sum, DataType type) {
    return type == AtomicType.INT
        ? BigDecimal.valueOf(sum.intValue())
        : type == AtomicType.LONG ? BigDecimal.valueOf(sum.longValue()) : sum;
  }

  /** False where the result is NULL. The divisor is looked at first. */
  private static boolean canDivide(Arguments values, Condition condition) {
    if (values.isNull(1) || values.isNull(0)) {
      return false;
    }
    if (values.real(1) == 0 && values.settings().ansi()) {
      throw values.error(condition);
    }
    return values.real(1) != 0;
  }

  private static @Nullable Object compute(
      Arguments values, BinaryOperator<BigDecimal> onExact, DoubleBinaryOperator onFloating) {
    DataType type = values.call().dataType();
    if (type.isFloatingPoint()) {
      return Numbers.convert(onFloating.applyAsDouble(values.real(0), values.real(1)), type, true);
    }

    return fit(values, onExact.apply(exact(values, 0), exact(values, 1)));
  }

  private static BigDecimal exact(Arguments values, int position) {
    return Numbers.toDecimal((Number) values.value(position));
  }

  /** With ANSI mode off, an integer wraps round and a decimal is NULL. An interval always fails. */
  private static @Nullable Object fit(Arguments values, BigDecimal result) {
    DataType type = values.call().dataType();
    boolean ansi = values.settings().ansi();
    try {
      return type instanceof IntervalType interval
          ? Numbers.convert(result, interval.storage(), false)
          : Numbers.convert(result, type, !ansi);
    } catch (FaultException tooLarge) {
      if (type instanceof IntervalType) {
        throw values.count() == 1
            ? values.error(INTERVAL_ARITHMETIC_OVERFLOW__WITHOUT_SUGGESTION, result, type)
            : Fault.execution(
                    INTERVAL_ARITHMETIC_OVERFLOW__WITH_SUGGESTION, tolerant(values), result, type)
                .at(values.call().origin())
                .raise();
      }
      if (type instanceof DecimalType decimal) {
        return values.nullOrError(
            NUMERIC_VALUE_OUT_OF_RANGE__WITH_SUGGESTION,
            result,
            decimal.precision(),
            decimal.scale());
      }
      if (values.count() == 2 && (type == AtomicType.BYTE || type == AtomicType.SHORT)) {
        throw Fault.execution(
                BINARY_ARITHMETIC_OVERFLOW,
                SqlText.value(values.value(0), type),
                values.call().routine().name(),
                SqlText.value(values.value(1), type),
                tolerant(values),
                result,
                type)
            .at(values.call().origin())
            .raise();
      }
      return values.nullOrError(ARITHMETIC_OVERFLOW, result, type);
    }
  }

  /** The function that gives NULL where this operator overflows. */
  private static Quote tolerant(Arguments values) {
    Call call = values.call();
    return Quote.id(
        call.is(Operator.ADD)
            ? "try_add"
            : call.is(Operator.SUBTRACT) ? "try_subtract" : "try_multiply");
  }
}

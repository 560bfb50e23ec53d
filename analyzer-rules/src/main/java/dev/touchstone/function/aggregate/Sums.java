package dev.touchstone.function.aggregate;

import static dev.touchstone.error.Condition.ARITHMETIC_OVERFLOW;
import static dev.touchstone.error.Condition.INTERVAL_ARITHMETIC_OVERFLOW__WITH_SUGGESTION;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.function.Group;
import dev.touchstone.function.Invocation;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.value.Budget;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The types and the values of sums and averages. */
final class Sums {
  private Sums() {}

  static DataType sumType(Invocation call) {
    DataType type = call.type(0);
    if (type instanceof DecimalType decimal) {
      return DecimalType.bounded(decimal.precision() + 10, decimal.scale());
    }
    if (type instanceof IntervalType) {
      return type;
    }
    return type.isIntegral() ? AtomicType.LONG : AtomicType.DOUBLE;
  }

  static DataType averageType(Invocation call) {
    DataType type = call.type(0);
    if (type instanceof DecimalType decimal) {
      return DecimalType.bounded(decimal.precision() + 4, decimal.scale() + 4);
    }
    if (type instanceof IntervalType interval) {
      return interval.widest();
    }
    return AtomicType.DOUBLE;
  }

  static @Nullable Object sum(Group group) {
    return quotient(group, 1, false);
  }

  static @Nullable Object trySum(Group group) {
    return quotient(group, 1, true);
  }

  static @Nullable Object average(Group group) {
    return quotient(group, group.values().size(), false);
  }

  static @Nullable Object tryAverage(Group group) {
    return quotient(group, group.values().size(), true);
  }

  /** The total over a divisor, in the call's type. */
  private static @Nullable Object quotient(Group group, int divisor, boolean nullOnOverflow) {
    List<Object> values = group.values();
    DataType type = group.call().dataType();
    if (values.isEmpty()) {
      return null;
    }
    if (type == AtomicType.DOUBLE) {
      double total = 0;
      for (Object value : values) {
        total += Numbers.real(value);
      }
      return total / divisor;
    }
    boolean wraps = type == AtomicType.LONG && !nullOnOverflow && !group.call().settings().ansi();
    Budget.steps(values.size() / 2);
    DataType buffer =
        group.type(0) instanceof DecimalType term
            ? DecimalType.bounded(term.precision() + 10, term.scale())
            : type;
    boolean isUnbounded = wraps || (type instanceof DecimalType && group.isFrame());
    BigDecimal total = BigDecimal.ZERO;
    for (Object value : values) {
      total = total.add(Numbers.toDecimal((Number) value));
      if (!isUnbounded && fit(total, buffer) == null) {
        // A total overflows on the way, even if later terms would bring it back.
        return nullOnOverflow ? null : overflow(total, group.call());
      }
    }

    int scale = type instanceof DecimalType decimal ? decimal.scale() : 0;
    BigDecimal result = total.divide(BigDecimal.valueOf(divisor), scale, RoundingMode.HALF_UP);
    Object fitted = fit(result, type);
    if (fitted != null || nullOnOverflow) {
      return fitted;
    }
    return type instanceof DecimalType decimal && group.call().settings().ansi()
        ? Numbers.fit(result, decimal)
        : overflow(result, group.call());
  }

  private static @Nullable Object fit(BigDecimal value, DataType type) {
    if (type instanceof DecimalType decimal) {
      return value.precision() <= decimal.precision() ? value : null;
    }
    int bits = value.unscaledValue().bitLength();
    if (type.isYearMonth()) {
      return bits < Integer.SIZE ? value.intValue() : null;
    }
    return bits < Long.SIZE ? value.longValue() : null;
  }

  private static @Nullable Object overflow(BigDecimal value, Call call) {
    DataType type = call.dataType();
    if (!call.settings().ansi() && !(type instanceof IntervalType)) {
      return type == AtomicType.LONG ? value.longValue() : null;
    }
    throw (type instanceof IntervalType
            ? Fault.execution(
                INTERVAL_ARITHMETIC_OVERFLOW__WITH_SUGGESTION,
                Quote.id("try_add"),
                "The total",
                type)
            : Fault.execution(ARITHMETIC_OVERFLOW, "The total", type))
        .raise();
  }
}

package dev.touchstone.function.operator;

import dev.touchstone.coercion.DecimalPrecision;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.function.Invocation;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.TypeFamily;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Binds a comparison. Spark rewrites a few while it coerces them, so the result may be no call. */
final class ComparisonCoercion {
  private ComparisonCoercion() {}

  static Expression bind(Operator operator, Invocation call) {
    DataType type = call.type(0);
    if (type == call.type(1) && type.isAtomic() && type.isOrderable()) {
      return call.call(AtomicType.BOOLEAN);
    }
    Invocation promoted =
        call.settings().ansi() ? Operands.promoteStringsAnsi(call) : promoteStrings(call);
    boolean equality = operator == Operator.EQUAL || operator == Operator.NULL_SAFE_EQUAL;
    for (int side = 0; side < 2; side++) {
      Expression other = promoted.argument(1 - side);
      if (!equality
          && promoted.type(side).isIntegral()
          && other instanceof Literal literal
          && literal.value() instanceof BigDecimal bound) {
        return integerAgainstDecimal(operator, promoted, side, bound);
      }
      if (equality
          && !call.settings().ansi()
          && promoted.type(side).isBoolean()
          && other.dataType().isNumeric()) {
        return booleanAgainstNumber(operator, promoted, side);
      }
    }
    Invocation coerced =
        Operands.unify(widenDecimals(Operands.meetDecimal(promoted)), TypeFamily.ANY);
    Operands.check(coerced, TypeFamily.ANY);
    coerced.requireOrderable(coerced.type(0));
    return coerced.call(AtomicType.BOOLEAN);
  }

  /** With ANSI mode off, a string takes the other operand's type as it is. */
  private static Invocation promoteStrings(Invocation call) {
    if (!call.type(0).isString() && !call.type(1).isString()) {
      return call;
    }
    DataType other = call.type(call.type(0).isString() ? 1 : 0);
    if (other.isVoid()) {
      return Operands.retypeBoth(call, call.type(call.type(0).isString() ? 0 : 1));
    }
    if (other instanceof DecimalType decimal && decimal.scale() > 0) {
      return Operands.retypeBoth(call, AtomicType.DOUBLE);
    }
    return other.isAtomic() && !other.isString() && !(other instanceof IntervalType)
        ? Operands.retypeBoth(call, other)
        : call;
  }

  private static Invocation widenDecimals(Invocation call) {
    if (call.type(0) instanceof DecimalType left && call.type(1) instanceof DecimalType right) {
      DecimalType wider = DecimalPrecision.wider(left, right, call.settings());
      return call.cast(0, wider).cast(1, wider);
    }
    return call;
  }

  /** {@code i < 1.5} becomes {@code i < 2}, and a bound past every BIGINT decides the result. */
  private static Expression integerAgainstDecimal(
      Operator operator, Invocation call, int integerSide, BigDecimal bound) {
    boolean less = operator == Operator.LESS || operator == Operator.LESS_OR_EQUAL;
    boolean strict = operator == Operator.LESS || operator == Operator.GREATER;
    boolean integerBelow = less == (integerSide == 0);
    if (bound.compareTo(BigDecimal.valueOf(Long.MAX_VALUE)) > 0
        || bound.compareTo(BigDecimal.valueOf(Long.MIN_VALUE)) < 0) {
      return Literal.of(integerBelow == (bound.signum() > 0), AtomicType.BOOLEAN, call.origin());
    }
    long rounded =
        bound
            .setScale(0, integerBelow == strict ? RoundingMode.CEILING : RoundingMode.FLOOR)
            .longValue();
    return bind(operator, call.with(1 - integerSide, Literal.of(rounded, AtomicType.LONG)));
  }

  /**
   * With ANSI mode off, {@code b = 1} becomes {@code b}, and {@code b = 0} becomes {@code NOT b}.
   */
  private static Expression booleanAgainstNumber(
      Operator operator, Invocation call, int booleanSide) {
    Expression flag = call.argument(booleanSide);
    Expression other = call.argument(1 - booleanSide);
    if (other instanceof Literal literal
        && literal.value() instanceof Number number
        && (number.doubleValue() == 0 || number.doubleValue() == 1)) {
      Expression test = number.doubleValue() == 1 ? flag : call.bind(Operator.NOT, flag);
      return operator == Operator.EQUAL
          ? test
          : call.bind(Operator.AND, call.bind(Operator.IS_NOT_NULL, flag), test);
    }
    return call.cast(booleanSide, other.dataType()).call(AtomicType.BOOLEAN);
  }
}

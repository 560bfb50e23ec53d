package dev.touchstone.function.operator;

import dev.touchstone.expression.Operator;
import dev.touchstone.function.Invocation;
import dev.touchstone.type.AbstractDataType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;

/** Coerces and checks the operands of an arithmetic or bitwise operator. */
final class ArithmeticCoercion {
  private ArithmeticCoercion() {}

  static Invocation coerce(Operator operator, Invocation call, AbstractDataType accepted) {
    Invocation coerced = promoteStrings(call);
    coerced = Operands.meetDecimal(coerced);
    if (operator == Operator.DIVIDE) {
      coerced = divideAsDoubles(coerced);
    } else if (operator == Operator.INTEGRAL_DIVIDE) {
      coerced = divideAsLongs(divideAsLongs(coerced, 0), 1);
    }
    coerced = Operands.unify(coerced, accepted);
    Operands.check(coerced, accepted);
    return coerced;
  }

  /** With ANSI mode off, a string is a DOUBLE, except beside an interval. */
  static Invocation promoteStrings(Invocation call) {
    if (call.settings().ansi()) {
      return Operands.promoteStringsAnsi(call);
    }
    Invocation promoted = call;
    for (int side = 0; side < 2; side++) {
      if (call.type(side).isString() && !call.type(1 - side).isInterval()) {
        promoted = promoted.cast(side, AtomicType.DOUBLE);
      }
    }
    return promoted;
  }

  /** Spark looks at the dividend alone, and then casts even a divisor that is a DOUBLE. */
  private static Invocation divideAsDoubles(Invocation call) {
    boolean settled = call.type(0) == AtomicType.DOUBLE || call.type(0) instanceof DecimalType;
    return !settled && isNumber(call.type(0)) && isNumber(call.type(1))
        ? Operands.forceAll(call, AtomicType.DOUBLE)
        : call;
  }

  private static Invocation divideAsLongs(Invocation call, int side) {
    return call.type(side).isIntegral() ? call.cast(side, AtomicType.LONG) : call;
  }

  private static boolean isNumber(DataType type) {
    return type.isVoid() || type.isNumeric();
  }
}

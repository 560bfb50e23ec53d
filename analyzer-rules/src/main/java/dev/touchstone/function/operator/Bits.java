package dev.touchstone.function.operator;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.expression.Operator;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Property;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.TypeFamily;
import java.util.function.IntBinaryOperator;
import java.util.function.LongBinaryOperator;

/** The operators on the bits of integers. */
final class Bits extends Family {
  @Override
  protected void declare() {
    bitwise(Operator.BIT_AND, (a, b) -> a & b);
    bitwise(Operator.BIT_OR, (a, b) -> a | b);
    bitwise(Operator.BIT_XOR, (a, b) -> a ^ b);
    operator(Operator.BIT_NOT)
        .takes(INTEGRAL.uncast())
        .shows("~{0}")
        .evaluates(v -> Numbers.wrap(~v.bigint(0), v.type(0)));
    shift(Operator.SHIFT_LEFT, "shiftleft", (a, b) -> a << b, (a, b) -> a << b);
    shift(Operator.SHIFT_RIGHT, "shiftright", (a, b) -> a >> b, (a, b) -> a >> b);
    shift(
        Operator.SHIFT_RIGHT_UNSIGNED, "shiftrightunsigned", (a, b) -> a >>> b, (a, b) -> a >>> b);
  }

  private void bitwise(Operator operator, LongBinaryOperator combine) {
    operator(operator)
        .is(Property.COMMUTATIVE)
        .takes(INTEGRAL, INTEGRAL)
        .binds(
            call -> {
              Invocation coerced = ArithmeticCoercion.coerce(operator, call, TypeFamily.INTEGRAL);
              return coerced.call(coerced.type(0));
            })
        .shows(OperatorFunctions.INFIX)
        .evaluates(v -> Numbers.wrap(combine.applyAsLong(v.bigint(0), v.bigint(1)), v.type(0)));
  }

  private void shift(
      Operator operator, String function, IntBinaryOperator onInt, LongBinaryOperator onLong) {
    scalar(operator.routineName(), function)
        .takes(oneOf(AtomicType.INT, AtomicType.LONG), INT)
        .shows(Arithmetic.infixUnless(function))
        .evaluates(
            v ->
                v.type(0) == AtomicType.INT
                    ? (Object) onInt.applyAsInt(v.integer(0), v.integer(1))
                    : (Object) onLong.applyAsLong(v.bigint(0), v.bigint(1)));
  }
}

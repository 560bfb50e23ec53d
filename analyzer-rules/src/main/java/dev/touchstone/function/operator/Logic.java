package dev.touchstone.function.operator;

import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Property;
import dev.touchstone.type.AtomicType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** AND, OR, NOT and the tests for NULL. */
final class Logic extends Family {
  @Override
  protected void declare() {
    connective(Operator.AND, false);
    connective(Operator.OR, true);
    operator(Operator.NOT)
        .takes(BOOLEAN)
        .prints("NOT {0}")
        .named("(NOT {0})")
        .evaluates(v -> !v.bool(0));
    scalar("!").takes(BOOLEAN).binds(call -> call.bind(Operator.NOT, call.argument(0)));
    nullTest(Operator.IS_NULL, ANY, "IS NULL", true);
    nullTest(Operator.IS_NOT_NULL, ANY, "IS NOT NULL", false);
    unknownTest(Operator.IS_UNKNOWN, Operator.IS_NULL, "IS UNKNOWN");
    unknownTest(Operator.IS_NOT_UNKNOWN, Operator.IS_NOT_NULL, "IS NOT UNKNOWN");
  }

  /** The decisive value is the result as soon as one operand has it. */
  private void connective(Operator operator, boolean decisive) {
    operator(operator)
        .is(Property.COMMUTATIVE)
        .takes(BOOLEAN, BOOLEAN)
        .binds(Logic::bindConnective)
        .shows("({0} {NAME} {1})")
        .evaluatesNulls(v -> connect(v, decisive));
  }

  private Declaration nullTest(
      Operator operator, Parameter operand, String words, boolean whenNull) {
    return operator(operator)
        .takes(operand)
        .returns(BOOLEAN)
        .neverNull()
        .named("({0} " + words + ")")
        .evaluatesNulls(v -> v.isNull(0) == whenNull);
  }

  /**
   * Spark turns this into the test for NULL, and forgets its type, whenever the operand is
   * rewritten.
   */
  private void unknownTest(Operator operator, Operator plain, String words) {
    nullTest(operator, BOOLEAN.uncast(), words, plain == Operator.IS_NULL)
        .internal()
        .prints("({0})")
        .binds(
            call ->
                !call.type(0).isVoid() && isAsParsed(call.argument(0))
                    ? call.coerced().call(AtomicType.BOOLEAN)
                    : call.bind(plain, call.argument(0)));
  }

  private static boolean isAsParsed(Expression operand) {
    return operand instanceof Literal
        || (operand instanceof Call call
            && Arrays.stream(Operator.values()).anyMatch(call::is)
            && call.arguments().allSatisfy(Logic::isAsParsed));
  }

  private static Expression bindConnective(Invocation call) {
    if (call.type(0).isBoolean() && call.type(1).isBoolean()) {
      return call.call(AtomicType.BOOLEAN);
    }
    Invocation coerced =
        Operands.unify(Operands.meetDecimal(Operands.promoteStringsAnsi(call)), AtomicType.BOOLEAN);
    Operands.check(coerced, AtomicType.BOOLEAN);
    return coerced.call(AtomicType.BOOLEAN);
  }

  private static @Nullable Boolean connect(Arguments values, Boolean decisive) {
    if (decisive.equals(values.get(0)) || decisive.equals(values.get(1))) {
      return decisive;
    }
    return (values.isNull(0) || values.isNull(1)) ? null : !decisive;
  }
}

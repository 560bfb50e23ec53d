package dev.touchstone.parse.query;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.unresolved.UnresolvedCast;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.IntervalType;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** What Spark's parser can compute by itself, before any name is bound or any type coerced. */
final class Constants {
  private Constants() {}

  /** Whether the expression looks up no name and no function. */
  static boolean isConstant(Expression expression) {
    boolean isKnown =
        expression instanceof Literal
            || expression instanceof UnresolvedOperator
            || expression instanceof UnresolvedCast;
    return isKnown && expression.children().allSatisfy(Constants::isConstant);
  }

  /**
   * Whether it is constant arithmetic that needs no coercion: {@code 2 * 3}, not {@code 2L * 3}.
   */
  static boolean isComputable(Expression expression) {
    return isConstant(expression) && typeOf(expression) != null;
  }

  /** The literal for {@code 'a' || 'b'}; any other expression stays as it is. */
  static Expression concatenated(Expression expression) {
    MutableList<String> parts = Lists.mutable.empty();
    Expression rest = expression;
    while (UnresolvedOperator.is(rest, Operator.CONCAT)
        && rest.children().getLast() instanceof Literal last
        && last.value() instanceof String part) {
      parts.add(part);
      rest = rest.children().getFirst();
    }
    return parts.notEmpty() && rest instanceof Literal first && first.value() instanceof String head
        ? Literal.of(
            head + parts.reverseThis().makeString(""), AtomicType.STRING, expression.origin())
        : expression;
  }

  /** The type, but for a decimal's digits; null if it takes a coercion. */
  private static @Nullable DataType typeOf(Expression constant) {
    if (constant instanceof UnresolvedCast cast) {
      return typeOf(cast.child()) == null ? null : cast.target();
    }
    if (!(constant instanceof UnresolvedOperator call)) {
      return constant.dataType();
    }
    DataType type = typeOf(call.arguments().getFirst());
    if (type == null) {
      return null;
    }
    boolean takesIt =
        switch (call.operator()) {
          case NEGATE, POSITIVE, ADD, SUBTRACT -> type.isNumeric() || type.isInterval();
          case MULTIPLY, REMAINDER -> type.isNumeric();
          case BIT_AND, BIT_OR, BIT_XOR, BIT_NOT -> type.isIntegral();
          case DIVIDE -> type == AtomicType.DOUBLE || type instanceof DecimalType;
          case INTEGRAL_DIVIDE ->
              type == AtomicType.LONG
                  || type instanceof DecimalType
                  || type instanceof IntervalType;
          default -> throw Fault.unsupported(Feature.FRAME_BOUND, call.origin()).raise();
        };
    boolean agree =
        call.arguments().size() == 1 || areOfOneKind(type, typeOf(call.arguments().getLast()));
    DataType result = call.operator() == Operator.INTEGRAL_DIVIDE ? AtomicType.LONG : type;
    return takesIt && agree ? result : null;
  }

  private static boolean areOfOneKind(DataType a, @Nullable DataType b) {
    return a.equals(b) || (a instanceof DecimalType && b instanceof DecimalType);
  }
}

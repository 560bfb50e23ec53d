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

  /** Whether it is a constant that needs no coercion: {@code 2 * 3}, not {@code 2L * 3}. */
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

  /** The type of a constant, but for a decimal's digits; null if it takes a coercion. */
  static @Nullable DataType typeOf(Expression constant) {
    if (constant instanceof UnresolvedCast cast) {
      return typeOf(cast.child()) == null ? null : cast.target().withoutCharTypes();
    }
    if (!(constant instanceof UnresolvedOperator call)) {
      return constant.dataType();
    }
    MutableList<DataType> types = Lists.mutable.empty();
    for (Expression argument : call.arguments()) {
      DataType type = typeOf(argument);
      if (type == null) {
        return null;
      }
      types.add(type);
    }
    return resultOf(call, types);
  }

  private static @Nullable DataType resultOf(UnresolvedOperator call, MutableList<DataType> types) {
    DataType type = types.getFirst();
    boolean agree = types.allSatisfy(other -> areOfOneKind(type, other));
    return switch (call.operator()) {
      case NEGATE, POSITIVE, ADD, SUBTRACT ->
          onlyIf(agree && (type.isNumeric() || type.isInterval()), type);
      case MULTIPLY, REMAINDER -> onlyIf(agree && type.isNumeric(), type);
      case BIT_AND, BIT_OR, BIT_XOR, BIT_NOT -> onlyIf(agree && type.isIntegral(), type);
      case DIVIDE ->
          onlyIf(agree && (type == AtomicType.DOUBLE || type instanceof DecimalType), type);
      case INTEGRAL_DIVIDE ->
          onlyIf(
              agree
                  && (type == AtomicType.LONG
                      || type instanceof DecimalType
                      || type instanceof IntervalType),
              AtomicType.LONG);
      case SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED ->
          onlyIf(
              (type == AtomicType.INT || type == AtomicType.LONG)
                  && types.getLast() == AtomicType.INT,
              type);
      case CONCAT -> onlyIf(agree && (type.isString() || type.isBinary()), type);
      case AND, OR, NOT, IS_UNKNOWN, IS_NOT_UNKNOWN -> onlyIf(agree && type.isBoolean(), type);
      case EQUAL,
          NULL_SAFE_EQUAL,
          LESS,
          LESS_OR_EQUAL,
          GREATER,
          GREATER_OR_EQUAL,
          IN,
          IS_NULL,
          IS_NOT_NULL ->
          onlyIf(types.allSatisfy(type::equals), AtomicType.BOOLEAN);
      case LIKE, RLIKE -> onlyIf(agree && type.isString(), AtomicType.BOOLEAN);
      case CASE -> ofBranches(types);
      default -> throw Fault.unsupported(Feature.PARSED_CONSTANT, call.origin()).raise();
    };
  }

  private static @Nullable DataType ofBranches(MutableList<DataType> types) {
    DataType value = types.get(1);
    for (int i = 0; i < types.size(); i++) {
      boolean isCondition = i % 2 == 0 && i < types.size() - 1;
      if (!types.get(i).equals(isCondition ? AtomicType.BOOLEAN : value)) {
        return null;
      }
    }
    return value;
  }

  private static @Nullable DataType onlyIf(boolean isSound, DataType type) {
    return isSound ? type : null;
  }

  private static boolean areOfOneKind(DataType a, DataType b) {
    return a.equals(b) || (a instanceof DecimalType && b instanceof DecimalType);
  }
}

package dev.touchstone.function.operator;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__BINARY_OP_DIFF_TYPES;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__BINARY_OP_WRONG_TYPE;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Calls;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.collation.Precedence;
import dev.touchstone.tree.Nodes;
import dev.touchstone.type.AbstractDataType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.Shapes;
import java.math.BigDecimal;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * The steps that bring the two operands of an operator to one type. Spark takes them in rounds, and
 * each may add a cast, so their order shows in the plan.
 */
final class Operands {
  private Operands() {}

  /** In ANSI mode, a string takes the other operand's type, widened if it is a number. */
  static Invocation promoteStringsAnsi(Invocation call) {
    if (!call.settings().ansi() || call.type(0).isString() == call.type(1).isString()) {
      return call;
    }
    return call.coercion()
        .widerTypeForTwo(call.type(0), call.type(1))
        .map(type -> retypeBoth(call, type))
        .orElse(call);
  }

  /** Casts both operands, but gives an untyped NULL the type without a cast. */
  static Invocation retypeBoth(Invocation call, DataType type) {
    Invocation retyped = call;
    for (int i = 0; i < 2; i++) {
      retyped =
          call.type(i).isVoid() ? retyped.with(i, Literal.of(null, type)) : retyped.cast(i, type);
    }
    return retyped;
  }

  /** An integer beside a decimal becomes a decimal; a decimal beside a float becomes a DOUBLE. */
  static Invocation meetDecimal(Invocation call) {
    for (int side = 0; side < 2; side++) {
      int other = 1 - side;
      if (call.type(side) instanceof DecimalType && call.type(other).isIntegral()) {
        return call.cast(other, decimalFor(call.argument(other), call.settings()));
      }
      if (call.type(side) instanceof DecimalType && call.type(other).isFloatingPoint()) {
        return call.cast(side, AtomicType.DOUBLE);
      }
    }
    return call;
  }

  /** A constant needs only the digits that it has, unless it is a TINYINT. */
  private static DecimalType decimalFor(Expression integer, Settings settings) {
    if (integer instanceof Literal literal
        && literal.value() instanceof Number number
        && literal.dataType() != AtomicType.BYTE
        && settings.get(SqlConf.PICK_MINIMUM_PRECISION)) {
      return DecimalType.of(BigDecimal.valueOf(number.longValue()));
    }
    return DecimalType.forType(integer.dataType());
  }

  /** Casts to the tightest common type if the operator takes it; two NULLs get its default type. */
  static Invocation unify(Invocation call, AbstractDataType accepted) {
    DataType left = call.type(0);
    DataType right = call.type(1);
    if (left.is(right)) {
      return left.isVoid() && !accepted.accepts(left)
          ? retypeBoth(call, accepted.defaultType())
          : call;
    }
    return call.coercion()
        .tightestCommonType(left, right)
        .filter(accepted::accepts)
        .map(type -> call.cast(0, type).cast(1, type))
        .orElse(call);
  }

  /** Requires one type on both sides, or two decimals, and a type that the operator takes. */
  static void check(Invocation call, AbstractDataType accepted) {
    DataType left = call.type(0);
    DataType right = call.type(1);
    boolean isSame =
        call.settings().has(Capability.COMPARING_STRUCTS_BY_POSITION)
            ? Shapes.same(left, right)
            : Shapes.sameType(left, right, call.settings());
    if (!isSame && !(areDecimals(call) && accepted.accepts(left))) {
      throw call.mismatch(DATATYPE_MISMATCH__BINARY_OP_DIFF_TYPES, left, right);
    }
    if (!accepted.accepts(left)) {
      throw call.mismatch(DATATYPE_MISMATCH__BINARY_OP_WRONG_TYPE, accepted, left);
    }
  }

  private static boolean areDecimals(Invocation call) {
    return call.type(0) instanceof DecimalType && call.type(1) instanceof DecimalType;
  }

  static Invocation forceAll(Invocation call, DataType type) {
    return call.with(
        Nodes.map(call.arguments(), argument -> Cast.forced(argument, type, call.settings())));
  }

  /**
   * Binds an operator to the values of two arguments. It serves the functions that show their
   * arguments uncast, and so leave coercion to evaluation.
   */
  static Expression onValues(Operator operator, Arguments values, int left, int right) {
    // As constants, the operands would lose the precedence of their collations.
    ImmutableList<Expression> operands = values.call().arguments();
    ImmutableList<Expression> collated =
        Precedence.unify(
            Lists.immutable.of(operands.get(left), operands.get(right)), values.settings());
    return Calls.inPlaceOf(values.call())
        .of(
            operator,
            constant(values, left, collated.get(0)),
            constant(values, right, collated.get(1)));
  }

  private static Expression constant(Arguments values, int position, Expression operand) {
    Literal literal = Literal.of(values.get(position), operand.dataType());
    return operand instanceof Literal ? literal : noLiteral(literal, values.settings());
  }

  /** The same value, hidden from the rules that coercion has for literals. */
  static Expression noLiteral(Expression value, Settings settings) {
    return value instanceof Literal && value.dataType().isNumeric()
        ? Cast.forced(value, value.dataType(), settings)
        : value;
  }

  /**
   * The operand that a shorthand uses twice, for checking. An older Spark takes its collation for a
   * constant's.
   */
  static Expression shared(Expression operand, Settings settings) {
    return operand.dataType().isCollated()
            && !settings.has(Capability.COLLATIONS_THROUGH_SHORTHANDS)
        ? Literal.of(null, operand.dataType())
        : operand;
  }
}

package dev.touchstone.function.operator;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__CAST_WITHOUT_SUGGESTION;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.function.Invocation;
import dev.touchstone.type.DataType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.TimeType;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Picks the routine that an arithmetic operator means when it meets a date, a timestamp or an
 * interval.
 */
final class TemporalOperators {
  private TemporalOperators() {}

  /** Empty if the operands are left to plain arithmetic. */
  static Optional<Expression> bind(Operator operator, Invocation call) {
    Expression bound = pick(operator, typeNull(operator, call));
    // A promoted string may make a date or a timestamp of an operand.
    return Optional.ofNullable(
        bound == null ? pick(operator, ArithmeticCoercion.promoteStrings(call)) : bound);
  }

  /**
   * Added to a point in time, an untyped NULL is an interval; in a subtraction it is another point.
   */
  private static Invocation typeNull(Operator operator, Invocation call) {
    int side = call.type(0).isVoid() ? 0 : 1;
    DataType other = call.type(1 - side);
    if (!call.type(side).isVoid()
        || !call.settings().has(Capability.NULL_AS_INTERVAL)
        || !(other.isDateTime() || other instanceof TimeType)) {
      return call;
    }
    return switch (operator) {
      case ADD -> call.cast(side, IntervalType.DAY_TIME);
      case SUBTRACT -> call.cast(side, other);
      default -> call;
    };
  }

  private static @Nullable Expression pick(Operator operator, Invocation call) {
    Expression left = call.argument(0);
    Expression right = call.argument(1);
    boolean leftInterval = call.type(0).isInterval();
    return switch (operator) {
      case ADD -> add(call, left, right);
      case SUBTRACT -> subtract(call, left, right);
      case MULTIPLY ->
          leftInterval
              ? scale(call, "multiply", left, right)
              : call.type(1).isInterval() ? scale(call, "multiply", right, left) : null;
      case DIVIDE -> leftInterval ? scale(call, "divide", left, right) : null;
      default -> null;
    };
  }

  private static @Nullable Expression add(Invocation call, Expression left, Expression right) {
    if (moves(right.dataType(), left.dataType())) {
      return move(call, left, right, false);
    }
    if (moves(left.dataType(), right.dataType())) {
      return move(call, right, left, false);
    }
    if (left.dataType().isDate() && !right.dataType().isString()) {
      return call.bind("date_add", left, right);
    }
    return right.dataType().isDate() && !left.dataType().isString()
        ? call.bind("date_add", right, left)
        : null;
  }

  private static @Nullable Expression subtract(Invocation call, Expression left, Expression right) {
    if (moves(right.dataType(), left.dataType())) {
      return move(call, left, right, true);
    }
    if (left.dataType().isTimestamp() || right.dataType().isTimestamp()) {
      return call.bind(DateTimeArithmetic.TIMESTAMP_DIFFERENCE, left, right);
    }
    if (left.dataType() instanceof TimeType && right.dataType() instanceof TimeType) {
      return call.bind(TimeArithmetic.DIFFERENCE, left, right);
    }
    if (right.dataType().isDate()) {
      return call.bind(DateTimeArithmetic.DATE_DIFFERENCE, left, right);
    }
    return left.dataType().isDate() && !right.dataType().isString()
        ? call.bind("date_sub", left, right)
        : null;
  }

  /** Whether Spark takes one operand for an interval by which the other, a point in time, moves. */
  private static boolean moves(DataType interval, DataType start) {
    if (interval.isYearMonth()) {
      return start.isDateTime();
    }
    if (interval.isDayTime()) {
      return !start.isDayTime() && !start.isVoid();
    }
    return interval.isCalendarInterval() && start != interval;
  }

  private static Expression move(
      Invocation call, Expression start, Expression interval, boolean back) {
    DataType type = start.dataType();
    if (type instanceof TimeType && interval.dataType().isDayTime()) {
      return call.bind(back ? TimeArithmetic.MINUS : TimeArithmetic.PLUS, start, interval);
    }
    if (type.isDate() && interval.dataType().equals(IntervalType.DAYS)) {
      Expression days = call.bind(DateTimeArithmetic.WHOLE_DAYS, interval);
      return call.bind("date_add", start, back ? call.bind(Operator.NEGATE, days) : days);
    }
    Expression moved =
        call.bind(
            back ? DateTimeArithmetic.MINUS_INTERVAL : DateTimeArithmetic.PLUS_INTERVAL,
            start,
            interval);
    if (type.isDate() || interval.dataType().isYearMonth()) {
      return moved;
    }
    if (type.isVoid()) {
      throw call.mismatch(DATATYPE_MISMATCH__CAST_WITHOUT_SUGGESTION, moved.dataType(), type);
    }
    return Cast.forced(moved, type, call.settings());
  }

  private static Expression scale(
      Invocation call, String verb, Expression interval, Expression factor) {
    return call.bind(
        verb + (interval.dataType().isCalendarInterval() ? "_interval" : " interval"),
        interval,
        factor);
  }
}

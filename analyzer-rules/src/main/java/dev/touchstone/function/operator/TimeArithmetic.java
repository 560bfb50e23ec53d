package dev.touchstone.function.operator;

import static dev.touchstone.error.Condition.DATETIME_OVERFLOW;

import dev.touchstone.function.Arguments;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.type.DataType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.TimeType;
import java.time.DateTimeException;
import java.time.temporal.ChronoField;

/** The sums and differences of times of day. None goes round midnight. */
final class TimeArithmetic extends Family {
  static final String PLUS = "time plus interval";
  static final String MINUS = "time minus interval";
  static final String DIFFERENCE = "time difference";

  @Override
  protected void declare() {
    operation(PLUS)
        .takes(TIME, ANY)
        .returns(TimeArithmetic::movedType)
        .shows("{0} + {1}")
        .evaluates(v -> move(v, 1));
    operation(MINUS)
        .takes(TIME, ANY)
        .returns(TimeArithmetic::movedType)
        .shows("{0} - {1}")
        .evaluates(v -> move(v, -1));
    operation(DIFFERENCE)
        .takes(TIME, TIME)
        .returns(new IntervalType(IntervalType.Unit.HOUR, IntervalType.Unit.SECOND))
        .shows("{0} - {1}")
        .evaluates(v -> (v.bigint(0) - v.bigint(1)) / 1000);
  }

  private Declaration operation(String name) {
    return scalar(name)
        .internal()
        .replaceable()
        .nullable()
        .checks(call -> TimeType.requireEnabled(call.settings()));
  }

  private static DataType movedType(Invocation call) {
    boolean hasFraction = ((IntervalType) call.type(1)).end() == IntervalType.Unit.SECOND;
    return new TimeType(
        Math.max(
            ((TimeType) call.type(0)).precision(), hasFraction ? TimeType.DEFAULT.precision() : 0));
  }

  private static Object move(Arguments arguments, int sign) {
    try {
      long nanos =
          Math.addExact(arguments.bigint(0), Math.multiplyExact(arguments.bigint(1), sign * 1000L));
      return ((TimeType) arguments.call().dataType())
          .truncate(ChronoField.NANO_OF_DAY.checkValidValue(nanos));
    } catch (ArithmeticException | DateTimeException e) {
      throw arguments.error(DATETIME_OVERFLOW, "move a time out of its day");
    }
  }
}

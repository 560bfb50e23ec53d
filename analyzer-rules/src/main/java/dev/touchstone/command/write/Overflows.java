package dev.touchstone.command.write;

import static dev.touchstone.error.Condition.CAST_OVERFLOW_IN_TABLE_INSERT;

import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.type.Castability;
import dev.touchstone.type.DecimalType;
import java.util.List;

/** Spark blames the table for any arithmetic that fails on the way into a narrower column. */
final class Overflows {
  private static final List<Condition> ARITHMETIC =
      List.of(
          Condition.ARITHMETIC_OVERFLOW,
          Condition.BINARY_ARITHMETIC_OVERFLOW,
          Condition.CAST_OVERFLOW,
          Condition.DIVIDE_BY_ZERO,
          Condition.REMAINDER_BY_ZERO,
          Condition.NUMERIC_VALUE_OUT_OF_RANGE__WITH_SUGGESTION);

  private Overflows() {}

  /** Whether an item of a write's projection is cast to a narrower column. */
  static boolean narrows(Expression item) {
    return Alias.strip(item) instanceof Cast cast
        && (cast.dataType().isIntegral() || cast.dataType() instanceof DecimalType)
        && !Castability.canUpCast(cast.child().dataType(), cast.dataType());
  }

  /** What is reported for a fault in such an item. */
  static Fault blamed(Fault cause) {
    return ARITHMETIC.stream().anyMatch(cause.condition()::isKinOf)
        ? Fault.execution(CAST_OVERFLOW_IN_TABLE_INSERT, "", "", "", cause.message())
        : cause;
  }
}

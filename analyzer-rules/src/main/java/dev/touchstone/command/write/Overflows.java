package dev.touchstone.command.write;

import static dev.touchstone.error.Condition.CAST_OVERFLOW_IN_TABLE_INSERT;

import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.Castability;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.MapType;
import java.util.List;

/** Spark blames the table for any arithmetic that fails on the way into a narrower column. */
final class Overflows {
  private static final List<Condition> OF_CASTS =
      List.of(Condition.CAST_OVERFLOW, Condition.NUMERIC_VALUE_OUT_OF_RANGE__WITH_SUGGESTION);
  private static final List<Condition> OF_OPERATORS =
      List.of(
          Condition.ARITHMETIC_OVERFLOW,
          Condition.BINARY_ARITHMETIC_OVERFLOW,
          Condition.DIVIDE_BY_ZERO,
          Condition.REMAINDER_BY_ZERO);

  private Overflows() {}

  /** Whether this fault in an item of a write's projection counts as an overflow. */
  static boolean covers(Expression item, Fault fault) {
    if (item instanceof Cast cast && narrows(cast)) {
      // An array or a map is computed first, and only then are its parts cast.
      boolean isCollection =
          cast.dataType() instanceof ArrayType || cast.dataType() instanceof MapType;
      return isAny(fault, OF_CASTS) || (!isCollection && isAny(fault, OF_OPERATORS));
    }
    return item.children().anySatisfy(child -> covers(child, fault));
  }

  static Fault of(Fault cause) {
    return Fault.execution(CAST_OVERFLOW_IN_TABLE_INSERT, "", "", "", cause.message());
  }

  private static boolean narrows(Cast cast) {
    return cast.dataType().contains(part -> part.isIntegral() || part instanceof DecimalType)
        && !Castability.canUpCast(cast.child().dataType(), cast.dataType());
  }

  private static boolean isAny(Fault fault, List<Condition> conditions) {
    return conditions.stream().anyMatch(fault.condition()::isKinOf);
  }
}

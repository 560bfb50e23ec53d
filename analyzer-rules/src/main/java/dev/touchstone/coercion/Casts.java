package dev.touchstone.coercion;

import static dev.touchstone.type.AtomicType.BINARY;
import static dev.touchstone.type.AtomicType.BOOLEAN;
import static dev.touchstone.type.AtomicType.DATE;
import static dev.touchstone.type.AtomicType.NULL;
import static dev.touchstone.type.AtomicType.STRING;
import static dev.touchstone.type.AtomicType.TIMESTAMP;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.Castability;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.TimeType;
import dev.touchstone.type.Types;
import dev.touchstone.type.value.DateTimeText;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Checks casts, and computes them. */
public final class Casts {
  private Casts() {}

  /** A cast that the query wrote, checked. */
  public static Cast explicit(
      Expression value, DataType target, Cast.Mode mode, Settings settings, Origin origin) {
    Cast.requireEnabled(target);
    DataType from = value.dataType();
    DataType to = Types.withoutCharTypes(target);
    if (!canCast(from, to, mode)) {
      throw refused(from, to, mode, origin);
    }
    return Cast.of(
        value, mode == Cast.Mode.TRY ? to.asNullable() : to, mode, true, settings, origin);
  }

  /** A cast that coercion adds even to a value of the type. */
  public static Expression forced(Expression value, DataType type, Settings settings) {
    return Cast.of(value, type, Cast.Mode.of(settings), false, settings, value.origin());
  }

  static FaultException refused(DataType from, DataType to, Cast.Mode mode, Origin origin) {
    String message = "There is no cast from " + from.sql() + " to " + to.sql() + ".";
    return Fault.check("DATATYPE_MISMATCH." + refusal(from, to, mode), message, origin).raise();
  }

  /** Spark's sub-condition, which says what it would suggest instead. */
  private static String refusal(DataType from, DataType to, Cast.Mode mode) {
    boolean numberAndDate =
        (Types.isNumeric(from) && to == DATE) || (from == DATE && Types.isNumeric(to));
    if (numberAndDate && mode != Cast.Mode.LEGACY) {
      return "CAST_WITH_FUNC_SUGGESTION";
    }
    if (mode != Cast.Mode.ANSI || !canCast(from, to, Cast.Mode.LEGACY)) {
      return "CAST_WITHOUT_SUGGESTION";
    }
    return Types.isComplex(from) ? "CAST_WITH_FUNC_SUGGESTION" : "CAST_WITH_CONF_SUGGESTION";
  }

  /**
   * The value as the other type. A value that does not fit raises a fault or gives NULL, by the
   * mode.
   */
  public static @Nullable Object evaluate(
      @Nullable Object value, DataType from, DataType to, Cast.Mode mode, Settings settings) {
    return new Conversion(mode, settings).apply(value, from, to);
  }

  /**
   * The result of a cast, given its operand's value. A constant may be a word such as {@code
   * today}.
   */
  public static @Nullable Object evaluate(Cast cast, @Nullable Object value) {
    if (value instanceof String text
        && Types.isDateTime(cast.dataType())
        && cast.child().isFoldable()) {
      Optional<Object> special =
          DateTimeText.special(text, cast.dataType(), cast.settings().timeZone());
      if (special.isPresent()) {
        return special.get();
      }
    }
    return evaluate(value, cast.child().dataType(), cast.dataType(), cast.mode(), cast.settings());
  }

  /** Whether a query may write the cast. */
  public static boolean canCast(DataType from, DataType to, Cast.Mode mode) {
    if (from.equals(to) || from == NULL || to == STRING) {
      return true;
    }
    if (Types.isComplex(from) || Types.isComplex(to)) {
      BiPredicate<DataType, DataType> addsNulls =
          mode != Cast.Mode.ANSI ? Castability::forcesNullable : (a, b) -> false;
      return Castability.partsConvert(from, to, (a, b) -> canCast(a, b, mode), addsNulls);
    }
    return castsInAnyMode(from, to) || (mode == Cast.Mode.LEGACY && castsInLegacyMode(from, to));
  }

  private static boolean castsInAnyMode(DataType from, DataType to) {
    if (from == STRING) {
      return to != NULL;
    }
    return (isNumericOr(BOOLEAN, from) && isNumericOr(BOOLEAN, to))
        || (isNumericOr(TIMESTAMP, from) && isNumericOr(TIMESTAMP, to))
        || (Types.isDateTime(from) && Types.isDateTime(to))
        || (from instanceof TimeType && Types.isTimestamp(to))
        || ((from instanceof IntervalType || from instanceof TimeType) && isExact(to))
        || (isExact(from) && to instanceof IntervalType)
        || (from instanceof IntervalType && Castability.canUpCast(from, to));
  }

  private static boolean castsInLegacyMode(DataType from, DataType to) {
    return (Types.isIntegral(from) && to == BINARY)
        || (from == DATE && isNumericOr(BOOLEAN, to))
        || (from == TIMESTAMP && to == BOOLEAN)
        || (from == BOOLEAN && to == TIMESTAMP);
  }

  private static boolean isNumericOr(DataType other, DataType type) {
    return type == other || Types.isNumeric(type);
  }

  private static boolean isExact(DataType type) {
    return Types.isIntegral(type) || type instanceof DecimalType;
  }
}

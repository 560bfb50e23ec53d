package dev.touchstone.coercion;

import static dev.touchstone.type.AtomicType.BINARY;
import static dev.touchstone.type.AtomicType.BOOLEAN;
import static dev.touchstone.type.AtomicType.DATE;
import static dev.touchstone.type.AtomicType.NULL;
import static dev.touchstone.type.AtomicType.STRING;
import static dev.touchstone.type.AtomicType.TIMESTAMP;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructType;
import dev.touchstone.type.TimeType;
import dev.touchstone.type.Types;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Which casts Spark allows, and what they give. */
public final class Casts {
  private Casts() {}

  /** A cast that the query wrote, checked. */
  public static Cast explicit(
      Expression value, DataType target, Cast.Mode mode, Settings settings, Origin origin) {
    Cast.requireEnabled(target);
    DataType from = value.dataType();
    DataType to = Types.withoutCharTypes(target);
    if (!canCast(from, to, mode)) {
      String message = "There is no cast from " + from.sql() + " to " + to.sql() + ".";
      throw Fault.check("DATATYPE_MISMATCH." + refusal(from, to, mode), message, origin).raise();
    }
    return Cast.of(
        value, mode == Cast.Mode.TRY ? to.asNullable() : to, mode, true, settings, origin);
  }

  /** Spark's sub-condition, which says what it would suggest instead. */
  private static String refusal(DataType from, DataType to, Cast.Mode mode) {
    if ((Types.isNumeric(from) && to == DATE) || (from == DATE && Types.isNumeric(to))) {
      return "CAST_WITH_FUNC_SUGGESTION";
    }
    if (mode != Cast.Mode.ANSI || !canCast(from, to, Cast.Mode.LEGACY)) {
      return "CAST_WITHOUT_SUGGESTION";
    }
    return Types.isComplex(from) ? "CAST_WITH_FUNC_SUGGESTION" : "CAST_WITH_CONF_SUGGESTION";
  }

  /** Whether a query may write the cast. */
  public static boolean canCast(DataType from, DataType to, Cast.Mode mode) {
    if (from.equals(to) || from == NULL || to == STRING) {
      return true;
    }
    if (Types.isComplex(from) || Types.isComplex(to)) {
      BiPredicate<DataType, DataType> addsNulls =
          mode == Cast.Mode.LEGACY ? Cast::forcesNullable : (a, b) -> false;
      return partsConvert(from, to, (a, b) -> canCast(a, b, mode), addsNulls);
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
        || ((from instanceof IntervalType || from instanceof TimeType) && isExact(to))
        || (isExact(from) && to instanceof IntervalType)
        || areIntervalsOfOneKind(from, to);
  }

  private static boolean castsInLegacyMode(DataType from, DataType to) {
    return (Types.isIntegral(from) && to == BINARY)
        || (from == DATE && isNumericOr(BOOLEAN, to))
        || (from == TIMESTAMP && to == BOOLEAN)
        || (from == BOOLEAN && to == TIMESTAMP);
  }

  /** Whether the cast loses nothing, as when a view's column follows its table's. */
  public static boolean canUpCast(DataType from, DataType to) {
    if (from.equals(to) || from == NULL) {
      return true;
    }
    if (Types.isComplex(from) || Types.isComplex(to)) {
      return partsConvert(from, to, Casts::canUpCast, (a, b) -> false);
    }
    if (Types.isNumeric(from) && Types.isNumeric(to)) {
      return isWiderNumber(from, to);
    }
    return to == STRING
        || (Types.isDateTime(from) && Types.isTimestamp(to))
        || (from == TIMESTAMP && to == AtomicType.LONG)
        || (from == AtomicType.LONG && to == TIMESTAMP)
        || areIntervalsOfOneKind(from, to);
  }

  private static boolean isWiderNumber(DataType from, DataType to) {
    if (to instanceof DecimalType decimal) {
      return decimal.isWiderThan(from);
    }
    if (from instanceof DecimalType decimal) {
      return Types.isIntegral(to)
          && decimal.scale() == 0
          && decimal.precision() < DecimalType.forType(to).precision();
    }
    return ((AtomicType) from).compareTo((AtomicType) to) < 0;
  }

  /** Whether INSERT may store a value of one type in a column of the other. */
  public static boolean canStoreAssign(DataType from, DataType to) {
    if (from.equals(to) || from == NULL) {
      return true;
    }
    if (Types.isComplex(from) || Types.isComplex(to)) {
      return partsConvert(from, to, Casts::canStoreAssign, (a, b) -> false);
    }
    return to == STRING
        || (Types.isNumeric(from) && Types.isNumeric(to))
        || (Types.isDateTime(from) && Types.isDateTime(to))
        || areIntervalsOfOneKind(from, to);
  }

  /**
   * The value as the other type. A value that does not fit raises a fault or gives NULL, by the
   * mode.
   */
  public static @Nullable Object evaluate(
      @Nullable Object value, DataType from, DataType to, Cast.Mode mode, Settings settings) {
    return new Conversion(mode, settings).apply(value, from, to);
  }

  private static boolean partsConvert(
      DataType from,
      DataType to,
      BiPredicate<DataType, DataType> converts,
      BiPredicate<DataType, DataType> addsNulls) {
    PartTest fits =
        (a, aNullable, b, bNullable) ->
            converts.test(a, b) && (bNullable || !(aNullable || addsNulls.test(a, b)));
    if (from instanceof ArrayType a && to instanceof ArrayType b) {
      return fits.test(a.element(), a.containsNull(), b.element(), b.containsNull());
    }
    if (from instanceof MapType a && to instanceof MapType b) {
      return fits.test(a.key(), false, b.key(), false)
          && fits.test(a.value(), a.valueContainsNull(), b.value(), b.valueContainsNull());
    }
    return from instanceof StructType a
        && to instanceof StructType b
        && a.fields()
            .corresponds(
                b.fields(), (f, g) -> fits.test(f.type(), f.nullable(), g.type(), g.nullable()));
  }

  private interface PartTest {
    boolean test(DataType from, boolean fromNullable, DataType to, boolean toNullable);
  }

  private static boolean isNumericOr(DataType other, DataType type) {
    return type == other || Types.isNumeric(type);
  }

  private static boolean isExact(DataType type) {
    return Types.isIntegral(type) || type instanceof DecimalType;
  }

  private static boolean areIntervalsOfOneKind(DataType from, DataType to) {
    return from instanceof IntervalType a
        && to instanceof IntervalType b
        && a.isYearMonth() == b.isYearMonth();
  }
}

package dev.touchstone.type;

import static dev.touchstone.type.AtomicType.BINARY;
import static dev.touchstone.type.AtomicType.BOOLEAN;
import static dev.touchstone.type.AtomicType.DATE;
import static dev.touchstone.type.AtomicType.NULL;
import static dev.touchstone.type.AtomicType.STRING;
import static dev.touchstone.type.AtomicType.TIMESTAMP;

import java.util.function.BiPredicate;

/** What a cast may lose, and so where Spark adds one unasked. */
public final class Castability {
  private Castability() {}

  /** Whether the cast loses nothing, as when a view's column follows its table's. */
  public static boolean canUpCast(DataType from, DataType to) {
    if (from.equals(to) || from == NULL) {
      return true;
    }
    if (Types.isComplex(from) || Types.isComplex(to)) {
      return partsConvert(from, to, Castability::canUpCast, (a, b) -> false);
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
      return partsConvert(from, to, Castability::canStoreAssign, (a, b) -> false);
    }
    return to == STRING
        || (Types.isNumeric(from) && Types.isNumeric(to))
        || (Types.isDateTime(from) && Types.isDateTime(to))
        || areIntervalsOfOneKind(from, to);
  }

  /** Whether two nested types convert part by part, with no NULL where none is allowed. */
  public static boolean partsConvert(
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

  private static boolean areIntervalsOfOneKind(DataType from, DataType to) {
    return from instanceof IntervalType a
        && to instanceof IntervalType b
        && a.isYearMonth() == b.isYearMonth();
  }

  /** Whether Spark holds that the cast may turn a value into NULL. It does so in ANSI mode too. */
  public static boolean forcesNullable(DataType from, DataType to) {
    if (from == NULL || to == STRING || from.equals(to)) {
      return false;
    }
    if (from == STRING) {
      return to != BINARY;
    }
    if (to == DATE) {
      return from != TIMESTAMP;
    }
    if (from == DATE) {
      return to != TIMESTAMP;
    }
    if (from instanceof TimeType) {
      return to != AtomicType.INT && to != AtomicType.LONG && !Types.isTimestamp(to);
    }
    if (from == TIMESTAMP && Types.isIntegral(to)) {
      return to != AtomicType.LONG;
    }
    if (to instanceof DecimalType decimal) {
      return !alwaysFits(from, decimal);
    }
    return (Types.isFloatingPoint(from) && to == TIMESTAMP)
        || (Types.isFractional(from) && Types.isIntegral(to));
  }

  private static boolean alwaysFits(DataType from, DecimalType to) {
    if (from == BOOLEAN) {
      return to.integralDigits() > 0;
    }
    // Rounding may carry into one more digit.
    return to.isWiderThan(from)
        || (from instanceof DecimalType decimal && to.integralDigits() > decimal.integralDigits());
  }
}

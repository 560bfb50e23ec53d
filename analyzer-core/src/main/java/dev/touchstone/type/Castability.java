package dev.touchstone.type;

import static dev.touchstone.type.AtomicType.TIMESTAMP;

import java.util.function.BiPredicate;

/** What a cast may lose, and so where Spark adds one unasked. */
public final class Castability {
  private Castability() {}

  /** Whether the cast loses nothing, as when a view's column follows its table's. */
  public static boolean canUpCast(DataType from, DataType to) {
    if (from.equals(to) || from.isVoid()) {
      return true;
    }
    if (from.isComplex() || to.isComplex()) {
      return partsConvert(from, to, Castability::canUpCast, (a, b) -> false);
    }
    if (from.isNumeric() && to.isNumeric()) {
      return isWiderNumber(from, to);
    }
    return to.isString()
        || (from instanceof SpatialType spatial && to.equals(spatial.widest()))
        || (from.isDateTime() && to.isTimestamp())
        || (from == TIMESTAMP && to == AtomicType.LONG)
        || (from == AtomicType.LONG && to == TIMESTAMP)
        || areIntervalsOfOneKind(from, to);
  }

  private static boolean isWiderNumber(DataType from, DataType to) {
    if (to instanceof DecimalType decimal) {
      return decimal.isWiderThan(from);
    }
    if (from instanceof DecimalType decimal) {
      return to.isIntegral()
          && decimal.scale() == 0
          && decimal.precision() < DecimalType.forType(to).precision();
    }
    return ((AtomicType) from).compareTo((AtomicType) to) < 0;
  }

  /** Whether INSERT may store a value of one type in a column of the other. */
  public static boolean canStoreAssign(DataType from, DataType to) {
    if (from.equals(to) || from.isVoid()) {
      return true;
    }
    if (from.isComplex() || to.isComplex()) {
      return partsConvert(from, to, Castability::canStoreAssign, (a, b) -> false);
    }
    return to.isString()
        || (from instanceof SpatialType spatial && to.equals(spatial.widest()))
        || (from.isNumeric() && to.isNumeric())
        || (from.isDateTime() && to.isDateTime())
        || (from instanceof TimeType time
            && to instanceof TimeType finer
            && time.precision() < finer.precision())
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
    if (from.isVariant()) {
      return !to.isVariant();
    }
    if (from.isVoid() || to.isString() || from.equals(to)) {
      return false;
    }
    if (from.isString()) {
      return !to.isBinary();
    }
    if (to.isDate()) {
      return from != TIMESTAMP;
    }
    if (from.isDate()) {
      return to != TIMESTAMP;
    }
    if (from instanceof TimeType) {
      return to != AtomicType.INT
          && to != AtomicType.LONG
          && !to.isTimestamp()
          && !(to instanceof TimeType);
    }
    if (from == TIMESTAMP && to.isIntegral()) {
      return to != AtomicType.LONG;
    }
    if (to instanceof DecimalType decimal) {
      return !alwaysFits(from, decimal);
    }
    return (from.isFloatingPoint() && to == TIMESTAMP) || (from.isFractional() && to.isIntegral());
  }

  private static boolean alwaysFits(DataType from, DecimalType to) {
    if (from.isBoolean()) {
      return to.integralDigits() > 0;
    }
    // Rounding may carry into one more digit.
    return to.isWiderThan(from)
        || (from instanceof DecimalType decimal && to.integralDigits() > decimal.integralDigits());
  }
}

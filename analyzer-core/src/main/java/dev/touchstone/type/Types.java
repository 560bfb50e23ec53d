package dev.touchstone.type;

import dev.touchstone.config.Settings;
import java.util.function.Predicate;

/** Questions about types. */
public final class Types {
  private Types() {}

  public static boolean isIntegral(DataType type) {
    return type == AtomicType.INT
        || type == AtomicType.LONG
        || type == AtomicType.SHORT
        || type == AtomicType.BYTE;
  }

  public static boolean isFloatingPoint(DataType type) {
    return type == AtomicType.DOUBLE || type == AtomicType.FLOAT;
  }

  static boolean isFractional(DataType type) {
    return type instanceof DecimalType || isFloatingPoint(type);
  }

  public static boolean isNumeric(DataType type) {
    return isIntegral(type) || isFractional(type);
  }

  public static boolean isTimestamp(DataType type) {
    return type == AtomicType.TIMESTAMP || type == AtomicType.TIMESTAMP_NTZ;
  }

  /** Whether it is DATE or one of the timestamps. */
  public static boolean isDateTime(DataType type) {
    return type == AtomicType.DATE || isTimestamp(type);
  }

  public static boolean isYearMonth(DataType type) {
    return type instanceof IntervalType interval && interval.isYearMonth();
  }

  public static boolean isDayTime(DataType type) {
    return type instanceof IntervalType interval && !interval.isYearMonth();
  }

  /** Whether it is any of the three kinds of interval. */
  public static boolean isInterval(DataType type) {
    return type instanceof IntervalType || type == AtomicType.CALENDAR_INTERVAL;
  }

  public static boolean isComplex(DataType type) {
    return type instanceof ArrayType || type instanceof MapType || type instanceof StructType;
  }

  /** Spark's atomic types, which leave out VOID and the calendar interval. */
  public static boolean isAtomic(DataType type) {
    return !isComplex(type) && type != AtomicType.NULL && type != AtomicType.CALENDAR_INTERVAL;
  }

  public static boolean holdsMap(DataType type) {
    return contains(type, MapType.class::isInstance);
  }

  /** Whether values can be sorted and compared. */
  public static boolean isOrderable(DataType type) {
    return !contains(type, part -> part instanceof MapType || part == AtomicType.CALENDAR_INTERVAL);
  }

  /** Whether the type, or one nested in it, passes the test. */
  public static boolean contains(DataType type, Predicate<DataType> test) {
    if (test.test(type)) {
      return true;
    }
    if (type instanceof ArrayType array) {
      return contains(array.element(), test);
    }
    if (type instanceof MapType map) {
      return contains(map.key(), test) || contains(map.value(), test);
    }
    return type instanceof StructType struct
        && struct.fields().anySatisfy(field -> contains(field.type(), test));
  }

  /** Whether the types are equal but for nullability. */
  public static boolean sameType(DataType a, DataType b, Settings settings) {
    return Shapes.same(a, b, settings::sameName);
  }

  /** The type with STRING for each CHAR and VARCHAR in it. */
  public static DataType withoutCharTypes(DataType type) {
    if (type instanceof ArrayType array) {
      return new ArrayType(withoutCharTypes(array.element()), array.containsNull());
    }
    if (type instanceof MapType map) {
      return new MapType(
          withoutCharTypes(map.key()), withoutCharTypes(map.value()), map.valueContainsNull());
    }
    if (type instanceof StructType struct) {
      return new StructType(
          struct
              .fields()
              .collect(f -> new StructField(f.name(), withoutCharTypes(f.type()), f.nullable())));
    }
    return type instanceof CharType ? AtomicType.STRING : type;
  }
}

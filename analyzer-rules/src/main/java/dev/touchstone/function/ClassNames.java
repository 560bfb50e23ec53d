package dev.touchstone.function;

import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.TimeType;
import java.util.Locale;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Spells types as Spark's classes print themselves: {@code ArrayType(IntegerType,true)}. */
public final class ClassNames {
  private ClassNames() {}

  /** The parts that a plan shows for a schema: a struct stands as its fields. */
  public static ImmutableList<String> ofSchema(DataType schema) {
    return schema instanceof StructType struct
        ? struct.fields().collect(ClassNames::ofField)
        : Lists.immutable.of(of(schema));
  }

  private static String ofField(StructField field) {
    return "StructField(" + field.name() + "," + of(field.type()) + "," + field.nullable() + ")";
  }

  public static String of(DataType type) {
    if (type instanceof StructType) {
      return ofSchema(type).makeString("StructType(", ",", ")");
    }
    if (type instanceof ArrayType array) {
      return "ArrayType(" + of(array.element()) + "," + array.containsNull() + ")";
    }
    if (type instanceof MapType map) {
      return "MapType("
          + of(map.key())
          + ","
          + of(map.value())
          + ","
          + map.valueContainsNull()
          + ")";
    }
    if (type instanceof DecimalType decimal) {
      return "DecimalType(" + decimal.precision() + "," + decimal.scale() + ")";
    }
    if (type instanceof IntervalType interval) {
      String kind = interval.isYearMonth() ? "YearMonth" : "DayTime";
      return kind + "IntervalType(" + number(interval.start()) + "," + number(interval.end()) + ")";
    }
    return type instanceof TimeType time
        ? "TimeType(" + time.precision() + ")"
        : ofAtomic((AtomicType) type);
  }

  private static String ofAtomic(AtomicType type) {
    return switch (type) {
      case INT -> "IntegerType";
      case TIMESTAMP_NTZ -> "TimestampNTZType";
      case CALENDAR_INTERVAL -> "CalendarIntervalType";
      default -> type.name().charAt(0) + type.name().substring(1).toLowerCase(Locale.ROOT) + "Type";
    };
  }

  private static int number(IntervalType.Unit unit) {
    return switch (unit) {
      case YEAR, DAY -> 0;
      case MONTH, HOUR -> 1;
      case MINUTE -> 2;
      case SECOND -> 3;
    };
  }
}

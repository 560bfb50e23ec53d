package dev.touchstone.type;

import dev.touchstone.error.Quote;
import org.eclipse.collections.api.factory.Lists;

/** The sets of types that a function may ask for by kind. */
public enum TypeFamily implements AbstractDataType {
  ANY,
  NUMERIC,
  INTEGRAL,
  DECIMAL,
  ARRAY,
  MAP,
  STRUCT,
  ANY_TIMESTAMP,
  ANY_TIME,
  YEAR_MONTH_INTERVAL,
  DAY_TIME_INTERVAL,
  ANSI_INTERVAL,
  GEOGRAPHY,
  GEOMETRY;

  @Override
  public boolean accepts(DataType type) {
    return switch (this) {
      case ANY -> true;
      case NUMERIC -> type.isNumeric();
      case INTEGRAL -> type.isIntegral();
      case DECIMAL -> type instanceof DecimalType;
      case ARRAY -> type instanceof ArrayType;
      case MAP -> type instanceof MapType;
      case STRUCT -> type instanceof StructType;
      case ANY_TIMESTAMP -> type.isTimestamp();
      case ANY_TIME -> type instanceof TimeType;
      case YEAR_MONTH_INTERVAL -> type.isYearMonth();
      case DAY_TIME_INTERVAL -> type.isDayTime();
      case ANSI_INTERVAL -> type instanceof IntervalType;
      case GEOGRAPHY, GEOMETRY ->
          type instanceof SpatialType spatial && spatial.isGeography() == (this == GEOGRAPHY);
    };
  }

  @Override
  public DataType defaultType() {
    return switch (this) {
      case ANY -> AtomicType.NULL;
      case NUMERIC -> AtomicType.DOUBLE;
      case INTEGRAL -> AtomicType.INT;
      case DECIMAL -> DecimalType.SYSTEM_DEFAULT;
      case ARRAY -> new ArrayType(AtomicType.NULL, true);
      case MAP -> new MapType(AtomicType.NULL, AtomicType.NULL, true);
      case STRUCT -> new StructType(Lists.immutable.empty());
      case ANY_TIMESTAMP -> AtomicType.TIMESTAMP;
      case ANY_TIME -> TimeType.DEFAULT;
      case YEAR_MONTH_INTERVAL -> IntervalType.YEAR_MONTH;
      case DAY_TIME_INTERVAL, ANSI_INTERVAL -> IntervalType.DAY_TIME;
      case GEOGRAPHY, GEOMETRY -> new SpatialType(this == GEOGRAPHY, SpatialType.ANY);
    };
  }

  @Override
  public String simpleString() {
    return name().replace('_', ' ');
  }

  @Override
  public Quote quote() {
    String spelling =
        switch (this) {
          case ANY_TIMESTAMP -> "(TIMESTAMP OR TIMESTAMP WITHOUT TIME ZONE)";
          case ANY_TIME -> "TIME";
          case YEAR_MONTH_INTERVAL, DAY_TIME_INTERVAL -> defaultType().sql();
          default -> simpleString();
        };
    return Quote.text(spelling).reading(simpleString());
  }
}

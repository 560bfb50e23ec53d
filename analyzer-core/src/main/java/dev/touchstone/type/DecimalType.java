package dev.touchstone.type;

import java.math.BigDecimal;

/** A decimal number of {@code precision} digits, {@code scale} of them after the point. */
public record DecimalType(int precision, int scale) implements DataType {
  public static final int MAX_PRECISION = 38;

  /** What a NULL or a string becomes where any decimal will do. */
  public static final DecimalType SYSTEM_DEFAULT = new DecimalType(MAX_PRECISION, 18);

  /** What {@code DECIMAL} with no parameters means. */
  public static final DecimalType USER_DEFAULT = new DecimalType(10, 0);

  /** The narrowest type that holds the value. It may be wider than Spark allows. */
  public static DecimalType of(BigDecimal value) {
    return value.scale() < 0
        ? new DecimalType(value.precision() - value.scale(), 0)
        : new DecimalType(Math.max(value.precision(), value.scale()), value.scale());
  }

  /** The type with each parameter cut to the most that Spark allows. */
  public static DecimalType bounded(int precision, int scale) {
    return new DecimalType(Math.min(precision, MAX_PRECISION), Math.min(scale, MAX_PRECISION));
  }

  /** The decimal type that stands for a numeric one. */
  public static DecimalType forType(DataType numeric) {
    if (numeric instanceof DecimalType decimal) {
      return decimal;
    }
    return switch ((AtomicType) numeric) {
      case BYTE -> new DecimalType(3, 0);
      case SHORT -> new DecimalType(5, 0);
      case INT -> USER_DEFAULT;
      case LONG -> new DecimalType(20, 0);
      case FLOAT -> new DecimalType(14, 7);
      case DOUBLE -> new DecimalType(30, 15);
      default -> throw new IllegalArgumentException("Not numeric: " + numeric);
    };
  }

  /** The number of digits before the point. */
  public int integralDigits() {
    return precision - scale;
  }

  /** Whether every value of the other type fits, with no rounding. */
  public boolean isWiderThan(DataType other) {
    if (!(other instanceof DecimalType) && !other.isIntegral()) {
      return false;
    }
    DecimalType decimal = forType(other);
    return integralDigits() >= decimal.integralDigits() && scale >= decimal.scale;
  }

  @Override
  public String catalogString() {
    return "decimal(" + precision + "," + scale + ")";
  }

  @Override
  public String className() {
    return "DecimalType(" + precision + "," + scale + ")";
  }

  @Override
  public boolean isFractional() {
    return true;
  }
}

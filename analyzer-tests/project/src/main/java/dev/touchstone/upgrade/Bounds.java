package dev.touchstone.upgrade;

import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import java.math.BigDecimal;

/** The least and the greatest value of an exact number. */
record Bounds(BigDecimal least, BigDecimal most) {
  static Bounds of(long least, long most) {
    return new Bounds(BigDecimal.valueOf(least), BigDecimal.valueOf(most));
  }

  static boolean existFor(DataType type) {
    return type.isIntegral() || type instanceof DecimalType;
  }

  static Bounds of(DataType type) {
    if (type instanceof DecimalType decimal) {
      BigDecimal most =
          BigDecimal.TEN
              .pow(decimal.precision())
              .subtract(BigDecimal.ONE)
              .movePointLeft(decimal.scale());
      return new Bounds(most.negate(), most);
    }
    long most =
        switch ((AtomicType) type) {
          case BYTE -> Byte.MAX_VALUE;
          case SHORT -> Short.MAX_VALUE;
          case INT -> Integer.MAX_VALUE;
          default -> Long.MAX_VALUE;
        };
    return of(-most - 1, most);
  }

  boolean isWithin(Bounds other) {
    return least.compareTo(other.least) >= 0 && most.compareTo(other.most) <= 0;
  }

  boolean holds(long value) {
    return of(value, value).isWithin(this);
  }

  Bounds or(Bounds other) {
    return new Bounds(least.min(other.least), most.max(other.most));
  }

  Bounds negated() {
    return new Bounds(most.negate(), least.negate());
  }

  Bounds plus(Bounds other) {
    return new Bounds(least.add(other.least), most.add(other.most));
  }

  Bounds times(Bounds other) {
    return other.times(least).or(other.times(most));
  }

  private Bounds times(BigDecimal factor) {
    BigDecimal a = least.multiply(factor);
    BigDecimal b = most.multiply(factor);
    return new Bounds(a.min(b), a.max(b));
  }
}

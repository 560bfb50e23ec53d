package dev.touchstone.coercion;

import static dev.touchstone.error.Condition.CAST_OVERFLOW;
import static dev.touchstone.error.Condition.NUMERIC_VALUE_OUT_OF_RANGE__WITH_SUGGESTION;

import dev.touchstone.error.Fault;
import dev.touchstone.expression.SqlText;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Converts numbers among the numeric types. */
public final class Numbers {
  private Numbers() {}

  /** The number as the type. An integer that does not fit wraps round, or raises a fault. */
  public static Number convert(Number number, DataType to, boolean wraps) {
    if (to == AtomicType.DOUBLE) {
      return number.doubleValue();
    }
    if (to == AtomicType.FLOAT) {
      return number.floatValue();
    }
    if (to instanceof DecimalType decimal) {
      return fit(toDecimal(number), decimal);
    }
    if (!wraps && !fits(number, to)) {
      throw Fault.execution(
              CAST_OVERFLOW, SqlText.value(number, typeOf(number)), typeOf(number), to)
          .raise();
    }
    boolean floating = number instanceof Double || number instanceof Float;
    return wrap(floating && to != AtomicType.LONG ? number.intValue() : number.longValue(), to);
  }

  /** The low bits of the number, as a value of an integral type. */
  public static Number wrap(long number, DataType integral) {
    return switch ((AtomicType) integral) {
      case BYTE -> Byte.valueOf((byte) number);
      case SHORT -> Short.valueOf((short) number);
      case INT -> Integer.valueOf((int) number);
      default -> Long.valueOf(number);
    };
  }

  /** The number rounded to the type's scale. It raises a fault if there are too many digits. */
  public static BigDecimal fit(BigDecimal number, DecimalType type) {
    long integralDigits = (long) number.precision() - number.scale();
    if (number.signum() == 0 || integralDigits < -type.scale()) {
      return BigDecimal.valueOf(0, type.scale());
    }
    if (integralDigits <= type.integralDigits()) {
      BigDecimal rounded = number.setScale(type.scale(), RoundingMode.HALF_UP);
      if (rounded.precision() <= type.precision()) {
        return rounded;
      }
    }
    throw Fault.execution(
            NUMERIC_VALUE_OUT_OF_RANGE__WITH_SUGGESTION,
            number.toString(),
            type.precision(),
            type.scale())
        .raise();
  }

  /** A finite number as a decimal. A FLOAT is widened first, so 0.1F is not 0.1. */
  public static BigDecimal toDecimal(Number number) {
    if (number instanceof BigDecimal decimal) {
      return decimal;
    }
    return number instanceof Double || number instanceof Float
        ? BigDecimal.valueOf(number.doubleValue())
        : BigDecimal.valueOf(number.longValue());
  }

  /** The width of an integral type. */
  public static int bits(DataType integral) {
    return switch ((AtomicType) integral) {
      case BYTE -> Byte.SIZE;
      case SHORT -> Short.SIZE;
      case INT -> Integer.SIZE;
      default -> Long.SIZE;
    };
  }

  /** Whether the number's whole part is in the range of an integral type. */
  static boolean fits(Number number, DataType integral) {
    if (integral == AtomicType.LONG && (number instanceof Double || number instanceof Float)) {
      // The largest BIGINT rounds up to 2^63 as a double, which Spark therefore lets through.
      return Math.abs(number.doubleValue()) <= 0x1p63;
    }
    if (number instanceof BigDecimal whole && whole.scale() == 0 && whole.precision() < 19) {
      return whole.longValue() == wrap(whole.longValue(), integral).longValue();
    }
    return Double.isFinite(number.doubleValue())
        && toDecimal(number).toBigInteger().bitLength() < bits(integral);
  }

  /** A value that is a number, as a double. */
  public static double real(@Nullable Object value) {
    return ((Number) Objects.requireNonNull(value)).doubleValue();
  }

  private static DataType typeOf(Number number) {
    if (number instanceof BigDecimal decimal) {
      int scale = Math.max(decimal.scale(), 0);
      return new DecimalType(Math.max(decimal.precision(), scale), scale);
    }
    if (number instanceof Double || number instanceof Float) {
      return number instanceof Double ? AtomicType.DOUBLE : AtomicType.FLOAT;
    }
    return number instanceof Long
        ? AtomicType.LONG
        : number instanceof Short ? AtomicType.SHORT : AtomicType.INT;
  }
}

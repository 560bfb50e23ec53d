package dev.touchstone.function.hash;

import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Bytes;
import dev.touchstone.type.value.CalendarInterval;
import dev.touchstone.type.value.MapValue;
import dev.touchstone.type.value.Utf8;
import dev.touchstone.type.value.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hashes a value as Spark stores it. The hash of each part is the seed of the next. */
public enum ValueHash {
  MURMUR3,
  XXHASH64;

  public static final long SEED = 42;

  /** A decimal of so many digits is stored in a long. */
  private static final int LONG_DIGITS = 18;

  /** NULL leaves the seed as it is. */
  public long of(@Nullable Object value, DataType type, long seed) {
    long hash = seed;
    if (value instanceof List<?> parts) {
      for (int i = 0; i < parts.size(); i++) {
        hash = of(parts.get(i), Values.partType(type, i), hash);
      }
    } else if (value instanceof MapValue map && type instanceof MapType mapType) {
      for (int i = 0; i < map.size(); i++) {
        hash = of(map.values().get(i), mapType.value(), of(map.keys().get(i), mapType.key(), hash));
      }
    } else if (value instanceof CalendarInterval interval) {
      hash =
          of(
              Arrays.asList(interval.microseconds(), interval.days(), interval.months()),
              new ArrayType(AtomicType.LONG, false),
              hash);
    } else if (value != null) {
      byte[] bytes = stored(value, type);
      Budget.step();
      Budget.scan(bytes.length);
      hash = this == MURMUR3 ? Murmur3.of(bytes, (int) seed) : XxHash64.of(bytes, seed);
    }
    return hash;
  }

  private static byte[] stored(Object value, DataType type) {
    if (value instanceof String text) {
      return Utf8.bytes(text);
    }
    if (value instanceof Bytes bytes) {
      return bytes.array();
    }
    if (value instanceof BigDecimal decimal && type instanceof DecimalType declared) {
      BigInteger unscaled = decimal.setScale(declared.scale()).unscaledValue();
      return declared.precision() > LONG_DIGITS
          ? unscaled.toByteArray()
          : stored(unscaled.longValue(), type);
    }
    ByteBuffer out =
        ByteBuffer.allocate(
                value instanceof Long || value instanceof Double ? Long.BYTES : Integer.BYTES)
            .order(ByteOrder.LITTLE_ENDIAN);
    if (value instanceof Double real) {
      out.putLong(Double.doubleToLongBits(real + 0.0));
    } else if (value instanceof Float real) {
      out.putInt(Float.floatToIntBits(real + 0.0f));
    } else if (value instanceof Long number) {
      out.putLong(number);
    } else {
      out.putInt(
          value instanceof Boolean flag
              ? Boolean.compare(flag, false)
              : ((Number) value).intValue());
    }
    return out.array();
  }
}

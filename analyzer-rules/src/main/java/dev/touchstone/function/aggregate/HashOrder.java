package dev.touchstone.function.aggregate;

import dev.touchstone.function.hash.Murmur3;
import dev.touchstone.function.hash.ValueHash;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.value.Utf8;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The order in which Spark's hash tables give values. SQL leaves it open, but a run then shows what
 * one Spark task would. It is known for numbers and strings; other values keep their order.
 */
final class HashOrder {
  private HashOrder() {}

  /** Distinct values, as a set lists them. */
  static List<@Nullable Object> ofSet(List<@Nullable Object> values) {
    int slots = 16;
    while (values.size() >= slots * 3 / 4) {
      slots *= 2;
    }
    int mask = slots - 1;
    ToIntFunction<@Nullable Object> hash = value -> code(value) ^ (code(value) >>> 16);
    return values.stream()
        .sorted(
            Comparator.<@Nullable Object>comparingInt(value -> hash.applyAsInt(value) & mask)
                .thenComparingInt(hash))
        .toList();
  }

  /** A value's place in the small table in which {@code mode} counts. */
  static int slot(Object value) {
    return (int) ValueHash.MURMUR3.of(code(value), AtomicType.INT, 0) & 63;
  }

  private static int code(@Nullable Object value) {
    if (value instanceof String text) {
      return Murmur3.of(Utf8.bytes(text), (int) ValueHash.SEED);
    }
    if (value instanceof Long number && number == number.intValue()) {
      return number.intValue();
    }
    return value instanceof Boolean || (value instanceof Number && !(value instanceof BigDecimal))
        ? value.hashCode()
        : 0;
  }
}

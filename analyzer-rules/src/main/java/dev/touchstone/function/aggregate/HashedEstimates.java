package dev.touchstone.function.aggregate;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.function.Group;
import dev.touchstone.function.hash.ValueHash;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Bytes;
import dev.touchstone.type.value.Values;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.Random;

/** Computes the estimates that hash their input, and so do not depend on its order. */
final class HashedEstimates {
  /** For 2^4 registers and more, up to which count HyperLogLog++ counts the empty ones instead. */
  private static final List<Integer> LINEAR_LIMITS =
      List.of(
          10, 20, 40, 80, 220, 400, 900, 1800, 3100, 6500, 11_500, 20_000, 50_000, 120_000,
          350_000);

  private static final int FEWEST_BITS = 4;

  private HashedEstimates() {}

  /** HyperLogLog++, but for the middle range, where it needs its authors' table of biases. */
  static Object distinct(Group group) {
    int bits =
        (int)
            Math.min(
                Math.ceil(2 * Math.log(1.106 / Numbers.real(group.constant(1))) / Math.log(2)),
                Integer.SIZE);
    byte[] registers = new byte[Budget.characters(1L << bits)];
    for (Object value : group.values()) {
      Object hashed =
          value instanceof String && group.type(0).isCollated()
              ? Values.key(value, group.type(0))
              : Values.normalized(value);
      long hash = ValueHash.XXHASH64.of(hashed, group.type(0), ValueHash.SEED);
      int index = (int) (hash >>> (Long.SIZE - bits));
      registers[index] =
          (byte)
              Math.max(
                  registers[index],
                  Long.numberOfLeadingZeros((hash << bits) | (1L << (bits - 1))) + 1);
    }
    double count = registers.length;
    double sum = 0;
    int empty = 0;
    for (byte register : registers) {
      sum += Math.scalb(1.0, -register);
      empty += register == 0 ? 1 : 0;
    }
    double linear = count * Math.log(count / empty);
    if (linear <= LINEAR_LIMITS.get(Math.min(bits - FEWEST_BITS, LINEAR_LIMITS.size() - 1))) {
      return Math.round(linear);
    }
    double alpha =
        bits == 4 ? 0.673 : bits == 5 ? 0.697 : bits == 6 ? 0.709 : 0.7213 / (1 + 1.079 / count);
    double estimate = alpha * count * count / sum;
    if (estimate < 5 * count) {
      throw Fault.unsupported(
              Feature.EVALUATION,
              group.call().origin(),
              "approx_count_distinct of about so many values")
          .raise();
    }
    return Math.round(estimate);
  }

  /**
   * The sketch as Spark stores it: a version, the total, the shape, a factor for each row, and the
   * counts.
   */
  static Object countMinSketch(Group group) {
    int width = Budget.cells((long) Math.ceil(2 / Numbers.real(group.constant(1))));
    int depth = (int) Math.ceil(-Math.log1p(-Numbers.real(group.constant(2))) / Math.log(2));
    long[] counts = new long[Budget.cells((long) depth * width)];
    Random random = new Random(((Number) Objects.requireNonNull(group.constant(3))).intValue());
    ByteBuffer out = ByteBuffer.allocate(20 + Long.BYTES * (depth + counts.length));
    out.putInt(1).putLong(group.values().size()).putInt(depth).putInt(width);
    for (int row = 0; row < depth; row++) {
      long factor = random.nextInt(Integer.MAX_VALUE);
      out.putLong(factor);
      for (Object value : group.values()) {
        counts[row * width + Math.abs(hash(value, row, factor) % width)]++;
      }
    }
    out.asLongBuffer().put(counts);
    return Bytes.of(out.array());
  }

  private static int hash(Object value, int row, long factor) {
    Budget.step();
    if (value instanceof Number number) {
      long product = factor * number.longValue();
      return (int) (product + (product >> Integer.SIZE)) & Integer.MAX_VALUE;
    }
    int first = (int) ValueHash.MURMUR3.of(value, AtomicType.BINARY, 0);
    return first + row * (int) ValueHash.MURMUR3.of(value, AtomicType.BINARY, first);
  }
}

package dev.touchstone.function.vector;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Measures vectors, rounding where Spark does.
 *
 * @param inDoubles if not, each step is rounded to a float, and terms are added in blocks
 */
record VectorMath(boolean inDoubles) {
  private static final int BLOCK = 8;

  static VectorMath of(Settings settings) {
    return new VectorMath(settings.has(Capability.VECTORS_AS_DOUBLES));
  }

  double product(List<Float> a, List<Float> b) {
    return sum(a.size(), i -> (double) a.get(i) * b.get(i));
  }

  double distance(List<Float> a, List<Float> b) {
    return rounded(
        Math.sqrt(sum(a.size(), i -> Math.pow(rounded((double) a.get(i) - b.get(i)), 2))));
  }

  @Nullable Double cosine(List<Float> a, List<Float> b) {
    double lengths = rounded(Math.sqrt(rounded(product(a, a) * product(b, b))));
    return isZero(lengths) ? null : (Double) (product(a, b) / lengths);
  }

  /** The degree is 1, 2 or infinity. */
  double norm(List<Float> vector, float degree) {
    if (degree == 2) {
      return rounded(Math.sqrt(product(vector, vector)));
    }
    return degree == 1
        ? sum(vector.size(), i -> Math.abs(vector.get(i)))
        : vector.stream().map(Math::abs).reduce(0f, Math::max);
  }

  /** Whether nothing can be divided by the length. */
  boolean isZero(double length) {
    return inDoubles ? length == 0 : length < Float.MIN_NORMAL;
  }

  private double sum(int size, IntToDoubleFunction term) {
    double sum = 0;
    for (int start = 0; start < size; ) {
      int end = start + (inDoubles || start + BLOCK > size ? 1 : BLOCK);
      sum =
          rounded(
              sum
                  + IntStream.range(start, end)
                      .mapToDouble(term)
                      .reduce(0, (block, next) -> rounded(block + rounded(next))));
      start = end;
    }
    return sum;
  }

  private double rounded(double value) {
    return inDoubles ? value : (float) value;
  }
}

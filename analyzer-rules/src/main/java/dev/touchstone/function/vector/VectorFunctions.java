package dev.touchstone.function.vector;

import static dev.touchstone.error.Condition.INVALID_VECTOR_NORM_DEGREE;
import static dev.touchstone.error.Condition.VECTOR_DIMENSION_MISMATCH;
import static dev.touchstone.version.SparkVersion.V4_2;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Parameter;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.value.Values;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Distances, norms and sums of vectors. A vector that holds NULL counts as NULL. */
public final class VectorFunctions extends Family {
  private static final Parameter VECTOR =
      Parameter.of(new ArrayType(AtomicType.FLOAT, true)).typed();
  private static final Parameter DEGREE =
      Parameter.of(AtomicType.FLOAT).typed().orElse(Literal.of(2f, AtomicType.FLOAT));

  @Override
  protected void declare() {
    pair("vector_inner_product", VectorMath::product);
    pair("vector_l2_distance", VectorMath::distance);
    pair("vector_cosine_similarity", VectorMath::cosine);
    vector("vector_norm")
        .takes(VECTOR, DEGREE)
        .returns(AtomicType.FLOAT)
        .evaluates(v -> narrowed(norm(v)));
    vector("vector_normalize")
        .takes(VECTOR, DEGREE)
        .returns(VECTOR)
        .evaluates(VectorFunctions::normalize);
    total("vector_sum", (sum, next, count) -> sum + next);
    total("vector_avg", (mean, next, count) -> mean + (next - mean) * (1f / count));
  }

  private interface Measure {
    @Nullable Double apply(VectorMath math, List<Float> a, List<Float> b);
  }

  /** Takes one more element into a running result. */
  private interface Step {
    float apply(float soFar, float next, int count);
  }

  private Declaration vector(String name) {
    return scalar(name).since(V4_2).replaceable().nullable();
  }

  private void pair(String name, Measure measure) {
    vector(name)
        .takes(VECTOR, VECTOR)
        .returns(AtomicType.FLOAT)
        .evaluates(
            v -> {
              requireOneSize(v.list(0), v.list(1), v.call());
              List<Float> a = floats(v.value(0));
              List<Float> b = floats(v.value(1));
              return a == null || b == null
                  ? null
                  : narrowed(measure.apply(VectorMath.of(v.settings()), a, b));
            });
  }

  private void total(String name, Step step) {
    aggregate(name)
        .since(V4_2)
        .takes(VECTOR)
        .returns(VECTOR)
        .prints("{name}({0}, 0, 0)")
        .aggregates(
            group -> {
              List<List<Float>> vectors =
                  group.values().stream()
                      .map(VectorFunctions::floats)
                      .filter(Objects::nonNull)
                      .toList();
              vectors.forEach(vector -> requireOneSize(vectors.get(0), vector, group.call()));
              return vectors.isEmpty()
                  ? null
                  : each(
                      vectors.get(0).size(),
                      i -> {
                        float result = vectors.get(0).get(i);
                        for (int row = 1; row < vectors.size(); row++) {
                          result = step.apply(result, vectors.get(row).get(i), row + 1);
                        }
                        return result;
                      });
            });
  }

  private static void requireOneSize(List<?> a, List<?> b, Call call) {
    if (a.size() != b.size()) {
      throw Fault.execution(
              VECTOR_DIMENSION_MISMATCH, Quote.id(call.routine().name()), a.size(), b.size())
          .raise();
    }
  }

  private static @Nullable List<Float> floats(Object array) {
    List<@Nullable Object> elements = Values.elements(array);
    return elements.stream().anyMatch(Objects::isNull)
        ? null
        : elements.stream().map(Float.class::cast).toList();
  }

  private static List<Float> each(int size, IntFunction<Float> element) {
    return IntStream.range(0, size).mapToObj(element).toList();
  }

  private static @Nullable Double norm(Arguments v) {
    float degree = (float) v.real(1);
    if (degree != 1 && degree != 2 && degree != Float.POSITIVE_INFINITY) {
      throw v.error(INVALID_VECTOR_NORM_DEGREE, degree);
    }
    List<Float> vector = floats(v.value(0));
    return vector == null ? null : (Double) VectorMath.of(v.settings()).norm(vector, degree);
  }

  private static @Nullable Object normalize(Arguments v) {
    Double norm = norm(v);
    if (norm == null || v.list(0).isEmpty()) {
      return norm == null ? null : List.of();
    }
    return VectorMath.of(v.settings()).isZero(norm)
        ? null
        : each(v.list(0).size(), i -> (float) (Numbers.real(v.list(0).get(i)) / norm));
  }

  private static @Nullable Float narrowed(@Nullable Double value) {
    return value == null ? null : (Float) value.floatValue();
  }
}

package dev.touchstone.function.aggregate;

import static dev.touchstone.error.Condition.NEGATIVE_VALUES_IN_FREQUENCY_EXPRESSION;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.function.Group;
import dev.touchstone.function.Interpreter;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.TimeType;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Values;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Computes percentiles and histograms. */
final class Percentiles {
  /** One way to read a percentile off values, which need not be sorted. */
  @FunctionalInterface
  interface Method {
    @Nullable Object of(List<Object> values, double fraction, Group group, boolean descending);
  }

  private Percentiles() {}

  /** For the value, the fractions, and how often the value counts. */
  static @Nullable Object weighted(Group group) {
    List<Object> values = new ArrayList<>();
    for (List<@Nullable Object> row : group.completeRows()) {
      double times = Numbers.real(row.get(2));
      if (times < 0) {
        throw Fault.execution(
                NEGATIVE_VALUES_IN_FREQUENCY_EXPRESSION,
                group.call().arguments().get(2),
                (long) times + "L")
            .raise();
      }
      values.addAll(
          Collections.nCopies(Budget.cells((long) times), Objects.requireNonNull(row.get(0))));
    }
    return forEachFraction(group, values, Percentiles::continuous, false);
  }

  /** For the key, the fractions, and whether the order is descending. */
  static @Nullable Object ordered(Group group, Method method) {
    if (group.call().settings().get(SqlConf.LEGACY_PERCENTILE_DISC)) {
      throw Fault.unsupported(
              Feature.EVALUATION,
              group.call().origin(),
              "with " + SqlConf.LEGACY_PERCENTILE_DISC.key())
          .raise();
    }
    return forEachFraction(group, group.values(), method, Interpreter.flag(group.call(), 2));
  }

  /** Spark's estimate is exact while there are few values for the accuracy that was asked for. */
  static @Nullable Object approximate(Group group) {
    List<Object> values = group.values();
    if (values.size() * 10.0 > Numbers.real(group.constant(2))) {
      throw Fault.unsupported(Feature.PERCENTILE_ESTIMATE, group.call().origin()).raise();
    }
    values.sort((a, b) -> Double.compare(Numbers.real(a), Numbers.real(b)));
    if (values.size() > 1 && Double.isNaN(Numbers.real(values.get(1)))) {
      // Spark's summary loses its least value unless that is <= the next.
      values.remove(0);
    }
    Method nearestRank =
        (sorted, fraction, unused, descending) ->
            sorted.isEmpty()
                ? null
                : throughDouble(sorted.get(offset(sorted, fraction)), group.type(0));
    return forEachFraction(group, values, nearestRank, false);
  }

  /** The value and the count of each bin, if there is a bin for every value. */
  static @Nullable Object histogram(Group group) {
    Map<Object, Double> counts = new TreeMap<>((a, b) -> Values.compare(a, b, group.type(0)));
    group.values().forEach(value -> counts.merge(value, 1.0, Double::sum));
    if (counts.size() > Numbers.real(group.constant(1))) {
      throw Fault.unsupported(Feature.HISTOGRAM_BINS, group.call().origin()).raise();
    }
    return counts.isEmpty()
        ? null
        : counts.entrySet().stream().map(bin -> List.of(bin.getKey(), bin.getValue())).toList();
  }

  /** Spark's summaries hold doubles, so a value comes back as the nearest one. */
  private static @Nullable Object throughDouble(Object value, DataType type) {
    if (value instanceof BigDecimal decimal && type instanceof DecimalType declared) {
      BigDecimal back =
          BigDecimal.valueOf(decimal.doubleValue())
              .setScale(declared.scale(), RoundingMode.HALF_UP);
      return back.precision() > declared.precision() ? null : back;
    }
    return value instanceof Long number ? (Object) (long) number.doubleValue() : value;
  }

  private static int offset(List<Object> values, double fraction) {
    return Math.max(0, (int) Math.ceil(values.size() * fraction) - 1);
  }

  private static @Nullable Object forEachFraction(
      Group group, List<Object> values, Method method, boolean descending) {
    if (!(group.constant(1) instanceof List<?> fractions)) {
      return method.of(values, Numbers.real(group.constant(1)), group, descending);
    }
    List<@Nullable Object> results = new ArrayList<>();
    for (Object fraction : fractions) {
      results.add(
          method.of(values, fraction == null ? 0 : Numbers.real(fraction), group, descending));
    }
    return values.isEmpty() || results.isEmpty() ? null : results;
  }

  static @Nullable Object continuous(
      List<Object> values, double fraction, Group group, boolean descending) {
    if (values.isEmpty()) {
      return null;
    }
    double[] sorted = sorted(values, descending);
    double position = (sorted.length - 1) * fraction;
    int below = (int) Math.floor(position);
    int above = (int) Math.ceil(position);
    double between =
        group.call().settings().has(Capability.PERCENTILES_FROM_BELOW)
            ? sorted[below] + (position - below) * (sorted[above] - sorted[below])
            : (above - position) * sorted[below] + (position - below) * sorted[above];
    return result(sorted[below] == sorted[above] ? sorted[below] : between, group.type(0));
  }

  static @Nullable Object discrete(
      List<Object> values, double fraction, Group group, boolean descending) {
    return values.isEmpty()
        ? null
        : result(sorted(values, descending)[offset(values, fraction)], group.type(0));
  }

  private static double[] sorted(List<Object> values, boolean descending) {
    Budget.steps(4L * values.size());
    // The zeros tie, and -0.0 comes first in either direction.
    Comparator<Double> rising = Comparator.comparingDouble(value -> value + 0.0);
    Comparator<Double> order =
        (descending ? rising.reversed() : rising).thenComparing(Comparator.naturalOrder());
    return values.stream().map(Numbers::real).sorted(order).mapToDouble(d -> d).toArray();
  }

  private static Object result(double value, DataType type) {
    if (type instanceof TimeType) {
      throw Fault.unsupported(Feature.EVALUATION, Origin.NONE, "a percentile of times").raise();
    }
    if (type instanceof IntervalType interval) {
      return Numbers.wrap((long) value, interval.storage());
    }
    return value;
  }
}

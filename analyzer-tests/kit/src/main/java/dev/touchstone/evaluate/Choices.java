package dev.touchstone.evaluate;

import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.MapValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes the choices that SQL leaves to an engine, by evaluating again for each way to make them. A
 * choice within one cell has a search of its own, and makes the cell {@link Open}.
 */
final class Choices {
  /** Makes none: rows that tie keep their order. */
  static final Choices CLOSED = new Choices();

  private @Nullable Search search;

  /** How often an open choice has been met. What did not add to it comes out the same each time. */
  long made() {
    return search == null ? 0 : search.uses();
  }

  boolean areOpen() {
    return search != null;
  }

  /** The innermost search under way. */
  Search search() {
    return Objects.requireNonNull(search);
  }

  /** Repeats the attempt until it succeeds, or there is no other way to choose. */
  Search explore(BooleanSupplier attempt) {
    Search outer = search;
    Search inner = new Search(outer);
    search = inner;
    try {
      boolean goesOn = true;
      while (goesOn) {
        goesOn = !attempt.getAsBoolean() && inner.advance();
      }
      return inner;
    } finally {
      search = outer;
    }
  }

  /** What the computation gives: a value, a fault or, if that depends on a choice, an open cell. */
  @Nullable Object cell(Supplier<@Nullable Object> computation) {
    if (!areOpen()) {
      return Row.cell(computation);
    }
    Map<@Nullable Object, @Nullable Object> found = new LinkedHashMap<>();
    Search done =
        explore(
            () -> {
              Budget.step();
              Object cell = Row.cell(computation);
              Object value = search().hasChosen() ? Row.cell(() -> Open.read(cell)) : cell;
              found.putIfAbsent(identity(value), value);
              return false;
            });
    List<@Nullable Object> values = new ArrayList<>(found.values());
    if (values.size() == 1) {
      return values.get(0);
    }
    if (done.hasRounded() && values.stream().allMatch(Choices::isFinite)) {
      return between(values, done.isComplete());
    }
    boolean isComplete =
        done.isComplete()
            && (!done.hasRounded() || values.stream().allMatch(Boolean.class::isInstance));
    return new Open(isComplete ? Leeway.ONE_OF : Leeway.SAMPLES, values, this);
  }

  /** Samples may have missed the extremes, so their span is taken again on each side. */
  private Open between(List<@Nullable Object> numbers, boolean isComplete) {
    if (isComplete || !(numbers.get(0) instanceof Double first)) {
      return new Open(Leeway.BETWEEN, numbers, this);
    }
    DoubleSummaryStatistics span =
        numbers.stream().mapToDouble(n -> (Double) Objects.requireNonNull(n)).summaryStatistics();
    return around(first, 2 * (span.getMax() - span.getMin()));
  }

  /** A number that may be off by so much. Zero is listed, since much changes there. */
  Open around(double value, double error) {
    List<@Nullable Object> points = new ArrayList<>(List.of(value, value - error, value + error));
    if (value != 0 && Math.abs(value) < error) {
      points.add(0.0);
    }
    return new Open(Leeway.BETWEEN, points, this);
  }

  /** The one value that the cell has for the rest of this attempt. */
  @Nullable Object settle(Open cell) {
    return search().settle(cell);
  }

  static boolean isFinite(@Nullable Object value) {
    return value instanceof Number number && Double.isFinite(number.doubleValue());
  }

  /** The order of a map's entries does not make it another value. */
  private static @Nullable Object identity(@Nullable Object value) {
    if (value instanceof MapValue map) {
      Set<List<@Nullable Object>> entries = new HashSet<>();
      for (int i = 0; i < map.size(); i++) {
        entries.add(Arrays.asList(map.keys().get(i), map.values().get(i)));
      }
      return entries;
    }
    return value;
  }
}

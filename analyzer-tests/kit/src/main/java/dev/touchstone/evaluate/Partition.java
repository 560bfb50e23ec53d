package dev.touchstone.evaluate;

import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.SortOrder;
import dev.touchstone.expression.window.FrameBoundary;
import dev.touchstone.expression.window.WindowExpression;
import dev.touchstone.expression.window.WindowFrame;
import dev.touchstone.function.Binder;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.DecimalType;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.IntPredicate;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** The sorted rows of one partition of a window, and the frames within it. */
final class Partition {
  /** The positions of a frame: from its start, and before its end. */
  record Span(int start, int end) {}

  private final List<Frame> rows;
  private final ImmutableList<Expression> order;
  private final List<List<@Nullable Object>> keys;
  private final int[] denseRanks;
  private final IdentityHashMap<Expression, RunningAggregate> aggregates = new IdentityHashMap<>();
  private final IdentityHashMap<Expression, Expression> shifts = new IdentityHashMap<>();

  Partition(List<Frame> unsorted, ImmutableList<Expression> order) {
    this.rows = Ordering.sorted(unsorted, order);
    this.order = order;
    this.keys = rows.stream().map(row -> Ordering.keys(row, order)).toList();
    this.denseRanks = new int[rows.size()];
    Arrays.setAll(
        denseRanks,
        row -> row == 0 ? 1 : denseRanks[row - 1] + Integer.signum(compare(row, row - 1)));
  }

  List<Frame> rows() {
    return rows;
  }

  /** How many rows sort before the row and its peers. */
  int before(int row) {
    return firstWhere(other -> compare(other, row) >= 0);
  }

  /** How many rows sort before the row, or are its peers. */
  int through(int row) {
    return firstWhere(other -> compare(other, row) > 0);
  }

  /** How many sets of peers there are, up to and with the row's. */
  int denseRank(int row) {
    return denseRanks[row];
  }

  /** The rows that a function sees from the row. */
  Span frame(WindowFrame frame, int row) {
    int start = firstWhere(other -> side(frame, frame.lower(), row, other) >= 0);
    int end = firstWhere(other -> side(frame, frame.upper(), row, other) > 0);
    return new Span(start, Math.max(start, end));
  }

  RunningAggregate running(WindowExpression window, boolean isOrdered) {
    return aggregates.computeIfAbsent(
        window,
        unused -> new RunningAggregate((AggregateExpression) window.function(), rows, isOrdered));
  }

  /** Whether another row is before (negative), at, or after one end of the row's frame. */
  private int side(WindowFrame frame, Expression end, int row, int other) {
    if (end instanceof FrameBoundary boundary) {
      return switch (boundary.kind()) {
        case UNBOUNDED_PRECEDING -> 1;
        case UNBOUNDED_FOLLOWING -> -1;
        case CURRENT_ROW -> frame.isRange() ? compare(other, row) : other - row;
      };
    }
    if (frame.isRange()) {
      SortOrder key = (SortOrder) order.getOnly();
      return key.compare(keys.get(other).get(0), shifted(row, key, end));
    }
    return Long.compare(other, row + rows.get(row).number(end));
  }

  /** The row's key, moved by the offset in the direction of the order. */
  private @Nullable Object shifted(int row, SortOrder key, Expression offset) {
    Frame frame = rows.get(row);
    if (key.dataType() instanceof DecimalType
        && frame.value(key.child()) instanceof BigDecimal start
        && frame.value(offset) instanceof BigDecimal distance) {
      // Spark lets a bound leave the range of a decimal's type.
      return key.ascending() ? start.add(distance) : start.subtract(distance);
    }
    Operator direction = key.ascending() ? Operator.ADD : Operator.SUBTRACT;
    return frame.value(
        shifts.computeIfAbsent(
            offset,
            unused ->
                Cast.implicit(
                    Binder.bind(
                        direction,
                        Lists.immutable.of(key.child(), offset),
                        frame.settings(),
                        Origin.NONE),
                    key.dataType(),
                    frame.settings())));
  }

  private int compare(int one, int other) {

    return Ordering.compare(keys.get(one), keys.get(other), order);
  }

  /** The first position that passes a test which, once passed, holds for all later rows. */
  private int firstWhere(IntPredicate test) {
    int low = 0;
    int high = rows.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (test.test(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}

package dev.touchstone.evaluate;

import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.SortOrder;
import dev.touchstone.expression.window.FrameBoundary;
import dev.touchstone.expression.window.WindowFrame;
import dev.touchstone.function.Binder;
import dev.touchstone.tree.Origin;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** The sorted rows of one partition of a window, and the frames within it. */
final class Partition {
  private final List<Frame> rows;
  private final ImmutableList<Expression> order;
  private final List<List<@Nullable Object>> keys;

  Partition(List<Frame> unsorted, ImmutableList<Expression> order) {
    this.rows = Ordering.sorted(unsorted, order);
    this.order = order;
    this.keys = rows.stream().map(row -> Ordering.keys(row, order)).toList();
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
    return 1 + (int) IntStream.range(0, row).filter(i -> compare(i, i + 1) != 0).count();
  }

  /** The rows that a function sees from the row. */
  List<Frame> frame(WindowFrame frame, int row) {
    int start = firstWhere(other -> side(frame, frame.lower(), row, other) >= 0);
    int end = firstWhere(other -> side(frame, frame.upper(), row, other) > 0);
    return rows.subList(start, Math.max(start, end));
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
    Expression moved =
        Binder.bind(
            key.ascending() ? Operator.ADD : Operator.SUBTRACT,
            Lists.immutable.of(key.child(), offset),
            frame.settings(),
            Origin.NONE);
    return frame.value(Cast.implicit(moved, key.dataType(), frame.settings()));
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

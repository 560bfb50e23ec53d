package dev.touchstone.evaluate;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.SortOrder;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Puts rows in the order of ORDER BY. Rows that tie keep their order. */
final class Ordering {
  private record Keyed(Frame row, List<@Nullable Object> keys) {}

  private Ordering() {}

  static List<Frame> sorted(List<Frame> rows, ImmutableList<Expression> order) {
    return rows.stream()
        .map(row -> new Keyed(row, keys(row, order)))
        .sorted((a, b) -> compare(a.keys(), b.keys(), order))
        .map(Keyed::row)
        .toList();
  }

  /** The sorted rows, in runs that tie. */
  static List<List<Frame>> peers(List<Frame> rows, ImmutableList<Expression> order) {
    List<List<Frame>> runs = new ArrayList<>();
    List<@Nullable Object> previous = null;
    for (Frame row : sorted(rows, order)) {
      List<@Nullable Object> keys = keys(row, order);
      if (previous == null || compare(previous, keys, order) != 0) {
        runs.add(new ArrayList<>());
      }
      runs.get(runs.size() - 1).add(row);
      previous = keys;
    }
    return runs;
  }

  static List<@Nullable Object> keys(Frame row, ImmutableList<Expression> order) {
    return row.values(order.collect(key -> ((SortOrder) key).child()));
  }

  static int compare(
      List<@Nullable Object> a, List<@Nullable Object> b, ImmutableList<Expression> order) {
    int result = 0;
    for (int i = 0; i < order.size() && result == 0; i++) {
      result = ((SortOrder) order.get(i)).compare(a.get(i), b.get(i));
    }
    return result;
  }
}

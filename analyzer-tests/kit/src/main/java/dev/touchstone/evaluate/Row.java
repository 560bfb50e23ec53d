package dev.touchstone.evaluate;

import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.type.value.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The cells of one row. A cell that could not be computed holds its fault and raises it when read,
 * because Spark never computes a column that nothing uses.
 */
final class Row {
  /** The most rows that one operator may give. */
  private static final int MOST = 250_000;

  static final Row EMPTY = new Row(List.of());

  private final List<@Nullable Object> cells;

  private Row(List<@Nullable Object> cells) {
    this.cells = cells;
  }

  static Row of(List<? extends @Nullable Object> cells) {
    Budget.cells(cells.size() + 1L);
    return new Row(new ArrayList<>(cells));
  }

  static Row ofNulls(int width) {
    return new Row(Collections.nCopies(width, null));
  }

  /** Adds a row to an operator's result. */
  static void add(List<Row> rows, Row row) {
    if (rows.size() >= MOST) {
      throw Budget.exceeded(MOST, "rows from one operator");
    }
    rows.add(row);
  }

  /** The value, or the fault that stands in for it in a cell. */
  static @Nullable Object cell(Supplier<@Nullable Object> value) {
    try {
      return value.get();
    } catch (FaultException e) {
      if (e.fault().feature() == Feature.BUDGET) {
        throw e;
      }
      return e.fault();
    }
  }

  @Nullable Object get(int position) {
    return Open.read(cells.get(position));
  }

  /** The cell as it is held: a value, a fault or an open cell. */
  @Nullable Object cell(int position) {
    return cells.get(position);
  }

  List<@Nullable Object> values() {
    List<@Nullable Object> values = new ArrayList<>(cells.size());
    for (int i = 0; i < cells.size(); i++) {
      values.add(get(i));
    }
    return values;
  }

  Row with(int position, Object cell) {
    Row changed = of(cells);
    changed.cells.set(position, cell);
    return changed;
  }

  int width() {
    return cells.size();
  }

  Row followedBy(Row other) {
    List<@Nullable Object> both =
        new ArrayList<>(Budget.cells((long) cells.size() + other.cells.size()));
    both.addAll(cells);
    both.addAll(other.cells);
    return new Row(both);
  }
}

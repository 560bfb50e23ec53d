package dev.touchstone.compare;

import dev.touchstone.evaluate.Leeway;
import dev.touchstone.evaluate.Possibility.Cell;
import dev.touchstone.evaluate.Possibility.Run;
import dev.touchstone.transcript.Answer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Matches an engine's rows with those that are expected, cell by cell and by value.
 *
 * @param isGenerous whether a cell with too many right values to list takes any
 */
record RowMatcher(List<Cells> columns, boolean isGenerous) {
  /** The reference's schema says how cells are read. */
  static RowMatcher of(List<Answer.Column> schema) {
    return new RowMatcher(schema.stream().map(column -> new Cells(column.type())).toList(), false);
  }

  RowMatcher generous() {
    return new RowMatcher(columns, true);
  }

  /** The matcher for rows that are cut down to this column. */
  RowMatcher column(int position) {
    return new RowMatcher(List.of(columns.get(position)), isGenerous);
  }

  static <T extends @Nullable Object> List<List<T>> column(List<List<T>> rows, int position) {
    return rows.stream().map(row -> row.subList(position, position + 1)).toList();
  }

  /** Whether the rows are the same, in any order. */
  boolean areSame(List<List<@Nullable String>> expected, List<List<@Nullable String>> actual) {
    List<List<Cell>> rows = expected.stream().map(RowMatcher::fixed).toList();
    return fit(List.of(new Run(rows, rows.size())), actual, false);
  }

  boolean areSameInOrder(
      List<List<@Nullable String>> expected, List<List<@Nullable String>> actual) {
    return expected.size() == actual.size()
        && IntStream.range(0, actual.size())
            .allMatch(i -> fits(fixed(expected.get(i)), actual.get(i)));
  }

  /** Whether the rows are each run's share of its own, and if so asked one run after another. */
  boolean fit(List<Run> runs, List<List<@Nullable String>> rows, boolean inOrder) {
    if (runs.stream().mapToInt(Run::share).sum() != rows.size()) {
      return false;
    }
    if (!inOrder) {
      List<Pairing.Pool<List<Cell>>> pools =
          runs.stream().map(run -> new Pairing.Pool<>(run.rows(), run.share())).toList();
      return new Pairing<>(pools, this::fits, RowMatcher::example).places(rows);
    }
    int start = 0;
    for (Run run : runs) {
      if (!fit(List.of(run), rows.subList(start, start + run.share()), false)) {
        return false;
      }
      start += run.share();
    }
    return true;
  }

  /** A reference that gives no schema has cells of plain text. */
  private boolean fits(List<Cell> cells, List<@Nullable String> row) {
    if (cells.size() != row.size()) {
      return false;
    }
    for (int i = 0; i < row.size(); i++) {
      Cell cell = cells.get(i);
      boolean isAllowed =
          i < columns.size()
              ? columns.get(i).allows(cell, row.get(i))
              : cell.texts().contains(row.get(i));
      if (!isAllowed && !(isGenerous && cell.leeway() == Leeway.SAMPLES)) {
        return false;
      }
    }
    return true;
  }

  private static List<Cell> fixed(List<@Nullable String> row) {
    return row.stream()
        .map(text -> new Cell(Leeway.ONE_OF, Collections.singletonList(text)))
        .toList();
  }

  private static List<@Nullable String> example(List<Cell> cells) {
    List<@Nullable String> row = new ArrayList<>();
    cells.forEach(cell -> row.add(cell.texts().get(0)));
    return row;
  }
}

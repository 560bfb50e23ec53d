package dev.touchstone.evaluate;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The results that follow from one way to make a query's inner choices.
 *
 * @param runs one after another, if the query is ordered
 * @param failures the conditions with which running may stop
 * @param isCertainToFail whether it gives no rows at all
 */
public record Possibility(List<Run> runs, Set<String> failures, boolean isCertainToFail) {
  /** Rows that tie. A result has {@code share} of them, in any order. */
  public record Run(List<List<Cell>> rows, int share) {}

  /** What one cell may hold, cast to a string. */
  public record Cell(Leeway leeway, List<@Nullable String> texts) {}

  /** The number of rows in each of the results. */
  public int size() {
    return runs.stream().mapToInt(Run::share).sum();
  }
}

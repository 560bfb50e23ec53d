package dev.touchstone.conform;

import dev.touchstone.conform.plan.Probe;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Evaluation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Takes one probe's part out of the answer to a query of many, and puts parts together again. */
final class Outputs {
  private Outputs() {}

  static @Nullable List<List<@Nullable String>> rowsOf(Answer answer) {
    return answer instanceof Answer.Resolved resolved
            && resolved.evaluation() instanceof Evaluation.Rows rows
        ? rows.rows()
        : null;
  }

  /**
   * The keys and the column of the probe at a position. Names and nullability are left to {@code
   * fuzz}, and so are erased.
   */
  static Answer of(Answer answer, Probe probe, int position) {
    if (!(answer instanceof Answer.Resolved resolved)) {
      return answer;
    }
    List<List<@Nullable String>> rows = rowsOf(answer);
    Evaluation evaluation =
        rows == null
            ? resolved.evaluation()
            : new Evaluation.Rows(rows.stream().map(row -> cut(row, probe, position)).toList());
    List<Answer.Column> schema =
        cut(resolved.schema(), probe, position).stream()
            .map(column -> new Answer.Column("", column.type(), true))
            .toList();
    return new Answer.Resolved(schema, null, evaluation, resolved.note(), resolved.fallback());
  }

  private static <T extends @Nullable Object> List<T> cut(
      List<T> cells, Probe probe, int position) {
    int keys = Table.keyCount(probe);
    if (probe.isQuery() || cells.size() <= keys + position) {
      return cells;
    }
    List<T> kept = new ArrayList<>(cells.subList(0, keys));
    kept.add(cells.get(keys + position));
    return kept;
  }

  /** The rows of each unit. A row whose key is no number falls to the unit -1. */
  static Map<Integer, List<List<@Nullable String>>> byUnit(
      List<List<@Nullable String>> rows, Probe probe) {
    if (probe.isQuery()) {
      return Map.of(0, rows);
    }
    Map<Integer, List<List<@Nullable String>>> units = new TreeMap<>();
    for (List<@Nullable String> row : rows) {
      units.computeIfAbsent(unitOf(row), unused -> new ArrayList<>()).add(row);
    }
    return units;
  }

  private static int unitOf(List<@Nullable String> row) {
    try {
      return row.isEmpty() ? -1 : Integer.parseInt(String.valueOf(row.get(0)));
    } catch (NumberFormatException e) {
      return -1;
    }
  }

  /** The answer, with other rows. */
  static Answer with(Answer answer, List<List<@Nullable String>> rows) {
    return new Answer.Resolved(
        ((Answer.Resolved) answer).schema(), null, new Evaluation.Rows(rows), answer.note(), null);
  }

  /** Whether the engine hung or died, and must start again. */
  static boolean isFatal(Answer answer) {
    return answer instanceof Answer.Rejected rejected
        && rejected.error().condition().startsWith("ENGINE_");
  }

  /** Why an answer has neither rows nor an error, if it has neither. */
  static Optional<String> lack(Answer answer) {
    if (answer instanceof Answer.Unsupported unsupported) {
      return Optional.of(unsupported.feature());
    }
    if (answer instanceof Answer.Resolved resolved
        && resolved.evaluation() instanceof Evaluation.Unsupported unsupported) {
      return Optional.of(unsupported.feature());
    }
    return rowsOf(answer) == null && answer.failure().isEmpty()
        ? Optional.of("no rows given")
        : Optional.empty();
  }
}

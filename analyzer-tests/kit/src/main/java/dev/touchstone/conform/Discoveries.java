package dev.touchstone.conform;

import dev.touchstone.compare.Comparison;
import dev.touchstone.compare.Difference;
import dev.touchstone.compare.KnownDifferences;
import dev.touchstone.conform.plan.Sheet;
import dev.touchstone.conform.result.Discovery;
import dev.touchstone.generate.value.Form;
import dev.touchstone.generate.value.TypeKind;
import dev.touchstone.reduce.Reducer;
import dev.touchstone.transcript.Answer;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Names differences, so that of those which are alike only the first is reduced. All jobs share it.
 */
final class Discoveries {
  private static final int MOST_ATTEMPTS = 16;
  private static final int LONGEST_NAME = 70;
  private static final int LONGEST_QUERY = 160;

  /** A confirmed difference on some units of a sheet. */
  record Suspect(Task task, List<Integer> units, Difference difference) {
    /**
     * Two differences are alike if they have the function, the kinds of type and the cause in
     * common.
     */
    String name() {
      Form form = task.probe.form();
      boolean isOfValues =
          difference.actual().failure().isEmpty() || !form.label().equals(form.subject());
      String types =
          isOfValues
              ? task.probe.typeKind()
                  + (form.label().equals(form.subject()) ? "" : " to " + TypeKind.of(form.result()))
              : "";
      String key =
          String.join(
              " ",
              form.subject(),
              types,
              form.kind() == Form.Kind.WINDOW ? "over" : "",
              nulls(),
              gist());
      String words =
          key.toLowerCase(Locale.ROOT)
              .replaceAll("[^a-z0-9_]+", "-")
              .replaceFirst("^-", "operator-");
      return words.substring(0, Math.min(words.length(), LONGEST_NAME)).replaceFirst("-?$", "-")
          + HexFormat.of().toHexDigits((short) key.hashCode());
    }

    /** The cause, with an error's message only where it tells one crash from another. */
    private String gist() {
      String cause = difference.cause().replace("rows: ", "");
      return cause.startsWith("rows vs INTERNAL_ERROR")
          ? cause
          : cause.replaceAll(" \\(.*?\\)(?= vs |$)", "");
    }

    private String nulls() {
      return isNull(difference.expected()) ? "not null" : isNull(difference.actual()) ? "null" : "";
    }

    private static boolean isNull(Answer answer) {
      List<List<@Nullable String>> rows = Outputs.rowsOf(answer);
      return rows != null
          && rows.size() == 1
          && !rows.get(0).isEmpty()
          && rows.get(0).get(rows.get(0).size() - 1) == null;
    }
  }

  private final Set<String> claimed = ConcurrentHashMap.newKeySet();
  private final KnownDifferences known;

  Discoveries(KnownDifferences known, Collection<String> earlier) {
    this.known = known;
    claimed.addAll(earlier);
  }

  boolean has(String name) {
    return claimed.contains(name);
  }

  /** Whether the caller is the first, and so must reduce it. */
  boolean claim(String name) {
    return claimed.add(name);
  }

  /**
   * The smallest script that shows the difference on its own, after both sides have run it. Empty
   * if none does.
   */
  Optional<Difference> reduce(Suspect suspect, Table table, Comparison comparison) {
    Task task = suspect.task();
    Difference seen = suspect.difference();
    List<Sheet.Row> own = task.probe.isQuery() ? table.rows() : table.rowsOf(suspect.units());
    // Some faults need a second row, and some need the rows of other units.
    List<Integer> pair =
        Stream.concat(task.sound.stream().limit(2), suspect.units().stream()).distinct().toList();
    List<Integer> all =
        Stream.concat(task.sound.stream(), suspect.units().stream()).distinct().toList();
    return Stream.of(
            table.bare(task.probe, task.mode, own),
            table.keyed(task.probe, task.mode, pair),
            table.keyed(task.probe, task.mode, all),
            table.verbatim(task.probe, task.mode, suspect.units()))
        .distinct()
        .map(trial -> comparison.reproduce(seen, trial))
        .flatMap(Optional::stream)
        .findFirst()
        .map(
            again ->
                Outputs.isFatal(again.actual())
                    ? again
                    : Reducer.reduceRows(comparison, again, MOST_ATTEMPTS))
        .or(
            () ->
                Optional.of(comparison.compare(task.asked(table)))
                    .filter(Difference.class::isInstance)
                    .map(Difference.class::cast));
  }

  /**
   * A difference that does not come again, such as a hang on a busy machine, is listed as known,
   * and fails no run.
   */
  Discovery describe(Suspect suspect, Optional<Difference> again) {
    Difference reduced = again.orElse(suspect.difference());
    String reason =
        again.isEmpty()
            ? "It did not happen again when its script was run."
            : known.explain(reduced).map(KnownDifferences.Entry::reason).orElse("");
    return new Discovery(
        suspect.name(),
        suspect.task().probe.form().subject(),
        reduced.cause(),
        Discovery.Gravity.of(reduced),
        cut(suspect.task().probe.text()),
        reduced.script(),
        reason);
  }

  private static String cut(String query) {
    return query.length() <= LONGEST_QUERY ? query : query.substring(0, LONGEST_QUERY) + "…";
  }
}

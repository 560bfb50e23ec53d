package dev.touchstone.conform;

import dev.touchstone.compare.Difference;
import dev.touchstone.compare.Shown;
import dev.touchstone.transcript.Answer;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Says in a line each which values differ, for the detail of a check. */
record Examples(Table table) {
  private static final int LONGEST_EXAMPLE = 200;

  String of(List<Discoveries.Suspect> found) {
    return found.stream().map(this::example).collect(Collectors.joining("\n"));
  }

  private String example(Discoveries.Suspect suspect) {
    Difference difference = suspect.difference();
    if (suspect.task().probe.isQuery()
        || suspect.units().size() > 1
        || difference.cause().startsWith("schema")) {
      return difference.cause();
    }
    String inputs =
        table.rowsOf(suspect.units()).stream()
            .map(row -> String.join(", ", row.values()))
            .collect(Collectors.joining("; "));
    return Shown.line(
        "For "
            + cut(inputs)
            + ": "
            + cut(brief(difference.actual()))
            + ", not "
            + cut(brief(difference.expected())),
        table.prelude());
  }

  private static String brief(Answer answer) {
    List<List<@Nullable String>> rows = Outputs.rowsOf(answer);
    return rows == null
        ? answer
            .failure()
            .map(error -> error.condition().isEmpty() ? "an error" : error.condition())
            .orElse("")
        : rows.stream()
            .map(
                row ->
                    row.isEmpty()
                        ? ""
                        : Objects.requireNonNullElse(row.get(row.size() - 1), "NULL"))
            .collect(Collectors.joining("; "));
  }

  private static String cut(String text) {
    return text.length() <= LONGEST_EXAMPLE ? text : text.substring(0, LONGEST_EXAMPLE) + "…";
  }
}

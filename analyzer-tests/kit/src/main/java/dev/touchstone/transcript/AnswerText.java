package dev.touchstone.transcript;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An answer as lines that read well in a diff: the form that case files record. */
public final class AnswerText {
  private static final Pattern EXPRESSION_ID = Pattern.compile("#\\d+");

  private AnswerText() {}

  /** The text with the numbers of its columns left out, since no two analyzers share them. */
  public static String withoutIds(String text) {
    return EXPRESSION_ID.matcher(text).replaceAll("#");
  }

  /** The verdict; or the plan, the schema and the sorted rows. No line ends with a space. */
  public static String of(Answer answer) {
    return of(answer, Stream::sorted);
  }

  /** As {@link #of}, with the rows as they came. */
  public static String inOrder(Answer answer) {
    return of(answer, rows -> rows);
  }

  private static String of(Answer answer, UnaryOperator<Stream<String>> arrange) {
    if (answer instanceof Answer.Rejected rejected) {
      return "error: " + rejected.error().condition();
    }
    if (answer instanceof Answer.Unsupported unsupported) {
      return "unsupported: " + unsupported.feature();
    }
    if (answer instanceof Answer.Resolved resolved) {
      return parts(resolved, arrange).stream()
          .flatMap(String::lines)
          .map(String::stripTrailing)
          .collect(Collectors.joining("\n"));
    }
    return "accepted";
  }

  private static List<String> parts(
      Answer.Resolved resolved, UnaryOperator<Stream<String>> arrange) {
    List<String> parts = new ArrayList<>();
    if (resolved.plan() != null) {
      parts.add(resolved.plan());
    }
    parts.add(
        resolved.schema().stream()
            .map(AnswerText::column)
            .collect(Collectors.joining(", ", "schema: ", "")));
    if (resolved.evaluation() instanceof Evaluation.Rows rows) {
      arrange.apply(rows.rows().stream().map(AnswerText::row)).forEach(parts::add);
    } else if (resolved.evaluation() instanceof Evaluation.Failed failed) {
      parts.add("runError: " + failed.error().condition());
    } else if (resolved.evaluation() instanceof Evaluation.Unsupported unsupported) {
      parts.add("runUnsupported: " + unsupported.feature());
    }
    return parts;
  }

  private static String column(Answer.Column column) {
    return column.name() + " " + column.type() + (column.nullable() ? "" : " not null");
  }

  private static String row(List<@Nullable String> cells) {
    return cells.stream()
        .map(cell -> cell == null ? "NULL" : cell)
        .collect(Collectors.joining(" | ", "row: ", ""));
  }
}

package dev.touchstone.compare;

import dev.touchstone.config.Redaction;
import dev.touchstone.engine.EngineFailure;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.AnswerText;
import dev.touchstone.transcript.Failure;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A statement on which an engine and the reference part ways.
 *
 * @param cause the kind of difference at the gravest level, in words that stay the same while the
 *     trial is reduced
 * @param expected the reference's answer
 * @param actual the engine's answer
 * @param lesserCauses those of the other levels that differ, the graver first
 */
public record Difference(
    Trial trial, String cause, Answer expected, Answer actual, List<String> lesserCauses)
    implements Judgement {

  private static final int MOST_ROWS = 100;

  /** A difference at one level. */
  public Difference(Trial trial, String cause, Answer expected, Answer actual) {
    this(trial, cause, expected, actual, List.of());
  }

  /** One difference for each level that differs, the gravest first. */
  public List<Difference> byLevel() {
    return Stream.concat(Stream.of(cause), lesserCauses.stream())
        .map(one -> new Difference(trial, one, expected, actual))
        .toList();
  }

  /** A runnable script, with the cause and both answers in comments. Secrets are starred out. */
  public String script() {
    return comment("Cause: " + cause)
        + trial.statements().stream()
            .map(Redaction::sql)
            .map(Difference::terminated)
            .collect(Collectors.joining())
        + comment(
            "Reference:\n"
                + text(expected, actual).indent(2)
                + "Engine:\n"
                + text(actual, expected).indent(2));
  }

  /**
   * This difference as it is shown beside the script that it came from. Commands that hold secrets
   * stay, since they tell what to hide in the answers.
   */
  public Difference withoutSetUp() {
    List<String> secret =
        trial.setUp().stream().filter(sql -> !Redaction.sql(sql).equals(sql)).toList();
    return new Difference(
        new Trial(secret, trial.statement()), cause, expected, actual, lesserCauses);
  }

  /** Whether the engine gave no answer in time. */
  public boolean isHang() {
    return cause.endsWith(Side.condition(EngineFailure.Kind.HANG));
  }

  static String terminated(String statement) {
    boolean mayEndInComment = statement.indexOf("--", statement.lastIndexOf('\n') + 1) >= 0;
    return statement + (mayEndInComment ? "\n;\n" : ";\n");
  }

  /** Of very many rows, those that the other answer lacks come first, and most are left out. */
  private static String abridged(Answer answer, Answer other) {
    List<String> lines = AnswerText.of(answer).lines().toList();
    List<String> rows = lines.stream().filter(line -> line.startsWith("row: ")).toList();
    if (rows.size() <= MOST_ROWS) {
      return AnswerText.of(answer);
    }
    Set<String> shared = AnswerText.of(other).lines().collect(Collectors.toSet());
    return Stream.concat(
            lines.stream().takeWhile(line -> !line.startsWith("row: ")),
            rows.stream().sorted(Comparator.comparing(shared::contains)).limit(MOST_ROWS))
        .collect(Collectors.joining("\n", "", "\n(" + (rows.size() - MOST_ROWS) + " more rows)"));
  }

  private String text(Answer answer, Answer other) {
    String text = cause.equals(Causes.ORDER) ? AnswerText.inOrder(answer) : abridged(answer, other);
    String message = answer.failure().map(Failure::message).map("\n"::concat).orElse("");
    String note = answer.note() == null ? "" : "\nnote: " + answer.note();
    return Shown.text(text + message + note, trial.statements());
  }

  /** A backslash at the end of a line would carry Spark's comment over to the next. */
  private static String comment(String text) {
    return text.lines()
        .map(line -> "-- " + line + (line.endsWith("\\") ? " \n" : "\n"))
        .collect(Collectors.joining());
  }
}

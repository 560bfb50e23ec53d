package dev.touchstone.compare;

import dev.touchstone.engine.EngineFailure;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.AnswerText;
import dev.touchstone.transcript.Failure;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A statement on which an engine and the reference part ways.
 *
 * @param cause the kind of difference, in words that stay the same while the trial is reduced
 * @param expected the reference's answer
 * @param actual the engine's answer
 */
public record Difference(Trial trial, String cause, Answer expected, Answer actual)
    implements Judgement {

  /** A runnable script, with the cause and both answers in comments. */
  public String script() {
    return comment("Cause: " + cause)
        + trial.statements().stream().map(Difference::terminated).collect(Collectors.joining())
        + comment("Reference:\n" + text(expected).indent(2) + "Engine:\n" + text(actual).indent(2));
  }

  /** This difference as it is shown beside the script that it came from. */
  public Difference withoutSetUp() {
    return new Difference(new Trial(List.of(), trial.statement()), cause, expected, actual);
  }

  /** Whether the engine gave no answer in time. */
  public boolean isHang() {
    return cause.endsWith(Side.condition(EngineFailure.Kind.HANG));
  }

  private static String terminated(String statement) {
    boolean mayEndInComment = statement.indexOf("--", statement.lastIndexOf('\n') + 1) >= 0;
    return statement + (mayEndInComment ? "\n;\n" : ";\n");
  }

  private static String text(Answer answer) {
    return AnswerText.of(answer)
        + Causes.failureOf(answer).map(Failure::message).map("\n"::concat).orElse("");
  }

  /** A backslash at the end of a line would carry Spark's comment over to the next. */
  private static String comment(String text) {
    return text.lines()
        .map(line -> "-- " + line + (line.endsWith("\\") ? " \n" : "\n"))
        .collect(Collectors.joining());
  }
}

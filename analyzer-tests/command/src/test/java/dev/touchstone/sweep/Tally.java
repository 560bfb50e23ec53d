package dev.touchstone.sweep;

import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.AnswerText;
import dev.touchstone.transcript.Evaluation;
import java.util.Arrays;
import java.util.Locale;

/** How many of a family's statements came to each verdict. */
final class Tally {
  /** What the two answers to a statement come to. */
  enum Verdict {
    AGREE,
    DECLINED,
    DIFFER,
    /** Spark itself broke, so there is nothing to agree with. */
    SKIPPED;

    static Verdict of(Answer spark, Answer ours) {
      if (spark instanceof Answer.Unsupported || isBreakdown(spark)) {
        return SKIPPED;
      }
      if (ours instanceof Answer.Unsupported) {
        return DECLINED;
      }
      if (spark instanceof Answer.Resolved theirs && ours instanceof Answer.Resolved mine) {
        return text(sharedParts(theirs, mine)).equals(text(sharedParts(mine, theirs)))
            ? AGREE
            : DIFFER;
      }
      return text(spark).equals(text(ours)) ? AGREE : DIFFER;
    }

    private static boolean isBreakdown(Answer answer) {
      return answer instanceof Answer.Rejected rejected
          && rejected.error().condition().matches("INTERNAL_ERROR|.*Exception|.*Error");
    }

    private static Answer sharedParts(Answer.Resolved answer, Answer.Resolved other) {
      boolean evaluated = isEvaluated(answer) && isEvaluated(other);
      return new Answer.Resolved(
          answer.schema(),
          other.plan() == null ? null : answer.plan(),
          evaluated ? answer.evaluation() : null);
    }

    private static boolean isEvaluated(Answer.Resolved answer) {
      return answer.evaluation() != null
          && !(answer.evaluation() instanceof Evaluation.Unsupported);
    }

    private static String text(Answer answer) {
      return AnswerText.withoutIds(AnswerText.of(answer));
    }
  }

  static final String HEADER =
      "%-12s %10s %8s %8s %8s %8s"
          .formatted("family", "statements", "agree", "declined", "differ", "skipped");

  private final int[] counts = new int[Verdict.values().length];

  @SuppressWarnings("EnumOrdinal")
  void add(Verdict verdict) {
    counts[verdict.ordinal()]++;
  }

  String line(String family) {
    int total = Arrays.stream(counts).sum();
    StringBuilder line = new StringBuilder("%-12s %10d".formatted(family, total));
    for (int count : counts) {
      line.append(String.format(Locale.ROOT, " %7.2f%%", 100.0 * count / total));
    }
    return line.toString();
  }
}

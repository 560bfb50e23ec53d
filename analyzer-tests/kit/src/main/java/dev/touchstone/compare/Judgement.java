package dev.touchstone.compare;

import dev.touchstone.transcript.Answer;
import java.util.Set;

/** What came of putting one statement to both sides. */
public sealed interface Judgement permits Judgement.Agreed, Judgement.Skipped, Difference {
  /** No level differs, among those that were asked for and that both sides offered. */
  record Agreed(Answer answer, Set<Level> compared) implements Judgement {}

  /** Nothing was compared, most often because one side does not support the statement. */
  record Skipped(String reason) implements Judgement {}
}

package dev.touchstone.compare;

import dev.touchstone.transcript.Answer;
import java.util.Set;

/** What came of putting one statement to both sides. */
public sealed interface Judgement permits Judgement.Agreed, Judgement.Skipped, Difference {
  /** No level differs, among those that were asked for and that both sides offered. */
  record Agreed(Answer answer, Set<Level> compared) implements Judgement {}

  /** The statement or its rows were not compared, most often for want of one side's support. */
  record Skipped(String reason) implements Judgement {}
}

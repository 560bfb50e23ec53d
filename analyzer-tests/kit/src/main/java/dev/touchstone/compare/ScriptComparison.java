package dev.touchstone.compare;

import dev.touchstone.syntax.QueryTree;
import dev.touchstone.transcript.Answer;
import java.util.List;

/**
 * Compares the statements of one script in order. A command that only one side accepts is left out
 * of the set-up for what follows, so that both sides always have the same catalog.
 */
public final class ScriptComparison {
  private final Comparison comparison;
  private List<String> setUp;
  private boolean hasLeftOut;

  /** The prelude holds commands that come first and are not compared, such as settings. */
  public ScriptComparison(Comparison comparison, List<String> prelude) {
    this.comparison = comparison;
    this.setUp = List.copyOf(prelude);
  }

  public Judgement next(String statement) {
    Trial trial = new Trial(setUp, statement);
    Judgement judgement = comparison.compare(trial);
    if (!(judgement instanceof Judgement.Agreed agreed)) {
      hasLeftOut |= QueryTree.parse(statement).isEmpty();
      return judgement;
    }
    if (agreed.answer() instanceof Answer.Accepted) {
      setUp = List.copyOf(trial.statements());
    }
    return hasLeftOut && lacksRelation(agreed.answer())
        ? new Judgement.Skipped("after a command that was left out")
        : judgement;
  }

  private static boolean lacksRelation(Answer answer) {
    return answer instanceof Answer.Rejected rejected
        && rejected.error().condition().equals("TABLE_OR_VIEW_NOT_FOUND");
  }
}

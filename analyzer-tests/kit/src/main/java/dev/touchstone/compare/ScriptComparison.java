package dev.touchstone.compare;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.syntax.QueryTree;
import dev.touchstone.transcript.Answer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Compares the statements of one script in order. A command that only one side accepts is left out
 * of the set-up for what follows, so that both sides always have the same catalog.
 */
public final class ScriptComparison {
  private final Comparison comparison;
  private final List<String> prelude;
  private final List<Session> earlier = new ArrayList<>();
  private List<String> setUp;
  private boolean hasLeftOut;

  /** The prelude holds commands that come first and are not compared, such as settings. */
  public ScriptComparison(Comparison comparison, List<String> prelude) {
    this.comparison = comparison;
    this.prelude = List.copyOf(prelude);
    this.setUp = this.prelude;
  }

  /** Begins another script, which has only the prelude in common with those before it. */
  public void startAgain() {
    if (setUp.size() > prelude.size()) {
      Session session = Session.empty(comparison.version());
      for (String command : setUp) {
        session = session.analyze(command).next();
      }
      earlier.add(session);
    }
    setUp = prelude;
    hasLeftOut = false;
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
    if (!lacksRelation(agreed.answer())) {
      return judgement;
    }
    if (hasLeftOut) {
      return new Judgement.Skipped("after a command that was left out");
    }
    return earlier.stream()
            .anyMatch(other -> !(other.analyze(statement) instanceof Outcome.Rejected))
        ? new Judgement.Skipped("needs a table of another file, which --catalog would share")
        : judgement;
  }

  private static boolean lacksRelation(Answer answer) {
    return answer instanceof Answer.Rejected rejected
        && Set.of("TABLE_OR_VIEW_NOT_FOUND", "SCHEMA_NOT_FOUND")
            .contains(rejected.error().condition());
  }
}

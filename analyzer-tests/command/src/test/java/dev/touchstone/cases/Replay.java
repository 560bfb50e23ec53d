package dev.touchstone.cases;

import static dev.touchstone.transcript.AnswerText.withoutIds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.analyzer.Analyzer;
import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.check.PlanValidator;
import dev.touchstone.rewrite.ReferenceExecutor;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.AnswerText;
import dev.touchstone.transcript.Request;
import dev.touchstone.transcript.Responder;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.function.Executable;

/** Answers the statements of one script in turn, and holds each answer against Spark's. */
final class Replay {

  private static final String SCHEMA = "schema: ";

  private final Set<String> fired = new TreeSet<>();
  private final Responder responder =
      new Responder(Session.empty(), (rule, before, after, scope) -> fired.add(rule));
  private Session session = Session.empty();
  private @Nullable Answer answer;

  /** As for a transcript's statement, and holds the rules and the error's details too. */
  Executable step(String place, Case block) {
    Executable checks = step(place, block.request(""), block.answer());
    List<String> firedRules = List.copyOf(fired);
    RecordedError ours =
        answer instanceof Answer.Rejected rejected
            ? RecordedError.of(rejected.error())
            : RecordedError.NOTHING;
    String statement = place + "\n" + block.sql() + "\n";
    return () -> {
      checks.execute();
      assertThat(block.rules()).as("%sthe rules that fire", statement).isSubsetOf(firedRules);
      assertThat(block.forbiddenRules())
          .as("%sthe rules that never fire", statement)
          .isSubsetOf(Analyzer.ruleNames())
          .noneMatch(firedRules::contains);
      assertThat(block.error().differencesIn(ours))
          .as(
              "%sSpark: %s%nours:  %s%nwhat differs (a 'differs NAME' line admits it)",
              statement, block.error().details(), ours.details())
          .containsExactlyInAnyOrderElementsOf(block.knownDifferences());
    };
  }

  /**
   * Answers now, and returns the checks for later, so that any one of them can be run alone.
   *
   * @param recorded Spark's answer, as {@link AnswerText} gives it
   */
  Executable step(String place, Request request, @Nullable String recorded) {
    fired.clear();
    Answer given = responder.answer(request);
    answer = given;
    Outcome reference = session.withStrategy(ReferenceExecutor::new).analyze(request.sql());
    Outcome outcome = session.analyze(request.sql());
    session = outcome.next();
    String statement = place + "\n" + request.sql() + "\n";
    return () -> {
      assertThat(recorded).as("%shas no recorded answer", statement).isNotNull();
      assertThat(comparable(given, recorded))
          .as("%s%s", statement, outcome instanceof Outcome.Rejected ? outcome : "")
          .isEqualTo(withoutIds(recorded));
      assertExecutorsAgree(statement, outcome, reference, recorded);
      assertValid(statement, outcome);
      assertValid(statement, reference);
    };
  }

  private static void assertExecutorsAgree(
      String statement, Outcome outcome, Outcome reference, String recorded) {
    assertThat(comparable(Responder.answerOf(reference, true), recorded))
        .as("%sunder the reference executor", statement)
        .isEqualTo(comparable(Responder.answerOf(outcome, true), recorded));
  }

  private static void assertValid(String statement, Outcome outcome) {
    if (outcome instanceof Outcome.Resolved resolved) {
      assertThat(PlanValidator.violations(resolved.plan()).castToList())
          .as("%s", statement)
          .isEmpty();
    }
  }

  /** A plan that differs from one analysis to the next is not recorded, so ours is left out too. */
  private static String comparable(Answer answer, String recorded) {
    if (answer instanceof Answer.Resolved resolved && recorded.startsWith(SCHEMA)) {
      return withoutIds(
          AnswerText.of(new Answer.Resolved(resolved.schema(), null, resolved.evaluation())));
    }
    return withoutIds(AnswerText.of(answer));
  }
}

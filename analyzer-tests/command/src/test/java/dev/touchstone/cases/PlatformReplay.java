package dev.touchstone.cases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.check.PlanValidator;
import dev.touchstone.platform.PlatformName;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.AnswerText;
import dev.touchstone.transcript.Responder;
import dev.touchstone.version.SparkVersion;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.function.Executable;

/**
 * Answers a script under one platform. Its plans are the platform's own, so only verdicts,
 * conditions and columns are compared.
 */
final class PlatformReplay {
  private final Set<String> fired = new TreeSet<>();
  private Session session;

  PlatformReplay(PlatformName platform) {
    // Each plug-in answered on the Spark that it is built for.
    SparkVersion version =
        switch (platform) {
          case DELTA -> SparkVersion.V4_0;
          case ICEBERG -> SparkVersion.V4_1;
          default -> SparkVersion.LATEST;
        };
    session = Session.empty(version).lenient(Set.of(platform));
  }

  static String outline(Answer answer) {
    return answer instanceof Answer.Resolved resolved
        ? resolved.schema().stream()
            .map(column -> column.name() + " " + column.type())
            .collect(Collectors.joining(", ", "schema: ", ""))
        : AnswerText.of(answer);
  }

  Executable step(String place, Case block) {
    fired.clear();
    Outcome outcome = session.analyze(block.sql(), (rule, before, after, scope) -> fired.add(rule));
    session = outcome.next();
    List<String> rules = List.copyOf(fired);
    String ours = outline(Responder.answerOf(outcome, false));
    return () -> {
      assertThat(differences(Objects.requireNonNull(block.answer()), ours))
          .as(
              "%s%n%s%nreal: %s%nours: %s%nwhat differs (a 'differs NAME' line admits it)",
              place,
              block.sql(),
              block.answer(),
              outcome instanceof Outcome.Rejected ? outcome : ours)
          .isEqualTo(block.knownDifferences());
      assertThat(block.rules()).as(place).isSubsetOf(rules);
      if (outcome instanceof Outcome.Resolved resolved) {
        assertThat(PlanValidator.violations(resolved.plan()).castToList()).as(place).isEmpty();
      }
    };
  }

  private static List<String> differences(String real, String ours) {
    if (real.equals(ours)) {
      return List.of();
    }
    if (real.startsWith("error: ") && ours.startsWith("error: ")) {
      return List.of("condition");
    }
    return List.of(
        real.startsWith("schema: ") && ours.startsWith("schema: ") ? "columns" : "verdict");
  }
}

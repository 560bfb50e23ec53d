package dev.touchstone.property;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.analyzer.Analyzer;
import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.rewrite.Batch;
import dev.touchstone.rewrite.SettlingExecutor;
import dev.touchstone.scope.Scope;
import dev.touchstone.transcript.AnswerText;
import dev.touchstone.transcript.Responder;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A rule guards on what it needs, so only the priorities that a batch declares matter. */
class RuleOrderProperties {
  /** Reversal swaps every pair of rules that no priority holds. */
  @ParameterizedTest(name = "{0}")
  @MethodSource("dev.touchstone.property.Script#recordedAndGenerated")
  void reversingOrShufflingTheRulesChangesNoAnswer(Script script) {
    List<Analyzer.Strategy> strategies =
        List.of(
            reordering(Collections::reverse),
            reordering(rules -> Collections.shuffle(rules, new Random(script.name().hashCode()))));
    Session session = Session.empty();
    for (String sql : script.statements()) {
      Outcome outcome = session.analyze(sql);
      for (Analyzer.Strategy strategy : strategies) {
        assertThat(textOf(session.withStrategy(strategy).analyze(sql)))
            .as(sql)
            .isEqualTo(textOf(outcome));
      }
      session = outcome.next();
    }
  }

  private static Analyzer.Strategy reordering(Consumer<List<?>> permute) {
    Map<Batch<Scope>, Batch<Scope>> reordered = new ConcurrentHashMap<>();
    return (batch, scoping, listener) ->
        new SettlingExecutor<>(
            reordered.computeIfAbsent(batch, usual -> usual.reordered(permute)), scoping, listener);
  }

  private static String textOf(Outcome outcome) {
    return AnswerText.withoutIds(AnswerText.of(Responder.answerOf(outcome, true)));
  }
}

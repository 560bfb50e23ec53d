package dev.touchstone.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.analyzer.Session;
import dev.touchstone.config.Redaction;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.plan.Plan;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.transcript.Exchange;
import dev.touchstone.transcript.TranscriptReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplacementTest {
  @ParameterizedTest
  @ValueSource(strings = {"cte", "outer-aggregates"})
  void takingEveryStepLeadsFromTheParsedPlanToTheResult(String name) throws IOException {
    Explainer explainer = new Explainer(Session.empty());
    List<Trace.Run> runs = new ArrayList<>();
    for (Exchange exchange :
        TranscriptReader.readAll(Path.of("src/test/resources/corpus/core", name + ".jsonl"))) {
      runs.addAll(
          explainer.explain(new SourceStatement(name, exchange.request().sql(), 1, 1)).runs());
    }
    assertThat(runs).isNotEmpty();
    for (Trace.Run run : runs) {
      Plan whole = run.parsed();
      for (Step step : run.steps()) {
        whole = Replacement.apply(whole, step);
      }
      Redaction none = Redaction.of("", Settings.of(Dialect.LATEST));
      assertThat(Outline.of(whole, none)).isEqualTo(Outline.of(run.result(), none));
    }
  }
}

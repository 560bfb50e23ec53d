package dev.touchstone.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.touchstone.transcript.AnswerText;
import dev.touchstone.transcript.Request;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProcessEngineTest {
  private static final String UNRULY = "exec:python3 src/test/resources/engines/unruly.py";

  @ParameterizedTest
  @CsvSource({
    "hang, HANG, no answer",
    "die, DEATH, out of memory",
    "babble, RUBBISH, not an answer",
    "stray, RUBBISH, another statement"
  })
  void restartsAndReplaysTheSetUpAfterAFailure(
      String sql, EngineFailure.Kind kind, String message) {
    Duration timeout =
        kind == EngineFailure.Kind.HANG ? Duration.ofSeconds(2) : Engines.DEFAULT_TIMEOUT;
    try (Engine engine = Engines.open(UNRULY, List.of(), timeout)) {
      engine.answer(Request.of("earlier", "CREATE a"));
      engine.answer(Request.of("current", "CREATE b"));

      assertThatThrownBy(() -> engine.answer(Request.of("current", sql)))
          .isInstanceOfSatisfying(
              EngineFailure.class, failure -> assertThat(failure.kind()).isEqualTo(kind))
          .hasMessageContaining(message);
      assertThat(AnswerText.of(engine.answer(Request.of("current", "SELECT"))))
          .endsWith("row: CREATE b");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "exec:no-such-program-here, exit status 127",
    "exec:cat, An answer needs",
    "exec:, needs more after its colon",
    "transcript:no-such-file.jsonl, no-such-file.jsonl: there is no such",
    "jdbc:nothing:here, --driver",
    "sparkk, Unknown engine"
  })
  void saysWhyAnEngineCannotStart(String name, String message) {
    assertThatThrownBy(
            () -> {
              try (Engine engine = Engines.open(name)) {
                engine.answer(Request.of("script", "SELECT 1"));
              }
            })
        .isInstanceOf(EngineUnavailableException.class)
        .hasMessageContaining(message);
  }
}

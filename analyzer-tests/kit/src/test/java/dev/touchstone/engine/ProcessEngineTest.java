package dev.touchstone.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.AnswerText;
import dev.touchstone.transcript.Request;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProcessEngineTest {
  static final String UNRULY = "exec:python3 src/test/resources/engines/unruly.py";

  @ParameterizedTest
  @CsvSource({
    "hang, HANG, no answer",
    "flood, HANG, no answer",
    "twice, RUBBISH, an extra line",
    "die, DEATH, out of memory",
    "babble, RUBBISH, not an answer",
    "stray, RUBBISH, another statement"
  })
  void restartsAndReplaysTheSetUpAfterAFailure(
      String sql, EngineFailure.Kind kind, String message) {
    Duration timeout =
        kind == EngineFailure.Kind.HANG ? Duration.ofSeconds(2) : Engines.DEFAULT_TIMEOUT;
    try (Engine engine = Engines.open(UNRULY, List.of(), timeout)) {
      engine.answer(Request.of("earlier", "CREATE TABLE a"));
      engine.answer(Request.of("current", "CREATE TABLE b"));

      assertThatThrownBy(() -> engine.answer(Request.of("current", sql)))
          .isInstanceOfSatisfying(
              EngineFailure.class, failure -> assertThat(failure.kind()).isEqualTo(kind))
          .hasMessageContaining(message);
      assertThat(AnswerText.of(engine.answer(Request.of("current", "SELECT"))))
          .endsWith("row: CREATE TABLE b");
    }
  }

  @Test
  void anAnswerThatIsTooLargeIsSkippedAndBlankLinesAreOverlooked() {
    try (Engine engine = Engines.open(UNRULY)) {
      assertThat(engine.answer(Request.of("a", "large"))).isInstanceOf(Answer.Unsupported.class);
      assertThat(engine.answer(Request.of("a", "spaced"))).isEqualTo(new Answer.Accepted());
      assertThat(engine.answer(Request.of("a", "SELECT"))).isInstanceOf(Answer.Resolved.class);
    }
  }

  @Test
  void onlyTheStartOfALongLineOnStandardErrorIsKept() {
    assertThat(lastWordsOn("shout")).contains("aaa").hasSizeLessThan(10_000);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aDeadEnginesChildIsKilled() {
    long child = Long.parseLong(lastWordsOn("orphan").replaceAll("(?s).*child ", ""));

    // A killed orphan that nobody has reaped is still listed, but has no command.
    assertThat(ProcessHandle.of(child).flatMap(process -> process.info().command())).isEmpty();
  }

  private static String lastWordsOn(String sql) {
    try (Engine engine = Engines.open(UNRULY)) {
      EngineFailure failure =
          assertThrows(EngineFailure.class, () -> engine.answer(Request.of("script", sql)));
      assertThat(failure.kind()).isEqualTo(EngineFailure.Kind.DEATH);
      return String.valueOf(failure.getMessage());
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

  @Test
  void theReportOfACrashedJvmIsADeathAndNoRubbish() {
    try (Engine engine =
        ProcessEngine.ofShellCommand("read request; printf '#\\n#  SIGSEGV (0xb)\\n'; exit 1")) {
      assertThatThrownBy(() -> engine.answer(Request.of("a", "SELECT 1")))
          .isInstanceOfSatisfying(
              EngineFailure.class,
              failure -> assertThat(failure.kind()).isEqualTo(EngineFailure.Kind.DEATH))
          .hasMessage("exit status 1\nSIGSEGV (0xb)");
    }
  }
}

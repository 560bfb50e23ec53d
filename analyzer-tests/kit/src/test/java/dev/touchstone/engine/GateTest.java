package dev.touchstone.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Request;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The gate alone, before an engine that runs nothing and accepts whatever reaches it. */
class GateTest {
  private static final Engine ENGINE =
      Engines.open("exec:while read -r line; do echo '{\"command\": true}'; done");

  @AfterAll
  static void close() {
    ENGINE.close();
  }

  static Stream<String> withheld() throws IOException {
    return Scripts.linesOf("withheld.sql").stream();
  }

  static Stream<String> sent() throws IOException {
    return Scripts.linesOf("sent.sql").stream();
  }

  @ParameterizedTest
  @MethodSource
  void withheld(String script) {
    assertThat(answersTo(script)).last().isInstanceOf(Answer.Unsupported.class);
  }

  @ParameterizedTest
  @MethodSource
  void sent(String script) {
    assertThat(answersTo(script)).containsOnly(new Answer.Accepted());
  }

  @Test
  void aVariableIsRememberedAcrossAScriptThatNeverReachedTheEngine() {
    ENGINE.answer(Request.of("first", "SET word=LOCATION"));
    ENGINE.answer(Request.of("second", "ADD JAR a"));

    assertThat(ENGINE.answer(Request.of("first", "CREATE DATABASE d ${word} 'data'")))
        .isInstanceOf(Answer.Unsupported.class);
  }

  private static List<Answer> answersTo(String script) {
    return Scripts.statementsOf(script).stream()
        .map(sql -> ENGINE.answer(Request.of(script, sql)))
        .toList();
  }
}

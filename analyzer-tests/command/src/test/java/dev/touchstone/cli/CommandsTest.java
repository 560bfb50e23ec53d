package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "analyze",
        "explain",
        "check",
        "lineage",
        "run",
        "pipe",
        "generate",
        "diff",
        "fuzz",
        "reduce"
      })
  void aCommandIsListedHasHelpAndCompletes(String command) {
    assertThat(Invocation.of("--help").out()).contains("\n  " + command + " ");
    assertThat(Invocation.of(command, "--help").out()).startsWith("Usage: touchstone " + command);
    assertThat(Invocation.of("completion").out()).contains("_picocli_touchstone_" + command);
  }

  @Test
  void noArgumentsShowTheUsage() {
    Invocation run = Invocation.of();
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).startsWith("Usage: touchstone");
  }

  @Test
  void aMisspeltCommandGetsASuggestion() {
    Invocation run = Invocation.of("analyse");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("Did you mean: touchstone analyze");
  }

  @Test
  void anUnknownEncodingIsNamed() {
    assertThat(Invocation.of("analyze", "--encoding", "ansi").err())
        .contains("no encoding named 'ansi'");
  }

  @Test
  void theVersionNamesSpark() {
    assertThat(Invocation.of("--version").out())
        .startsWith("touchstone ")
        .contains("Spark SQL 4.3.0");
  }
}

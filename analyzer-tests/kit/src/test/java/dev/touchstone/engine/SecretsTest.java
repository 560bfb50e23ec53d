package dev.touchstone.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.touchstone.transcript.Request;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "jbdc:hivelike:db;password=hunter2",
        HiveLikeDriver.URL + "db;password=hunter2",
        "exec:TOKEN=hunter2; echo \"refused $TOKEN\" >&2",
        "exec:say() { echo \"refused $2\" >&2; }; say --password hunter2",
        "transcript:token=hunter2"
      })
  void anEngineThatCannotStartDoesNotShowTheSecretsInItsName(String name) {
    assertThatThrownBy(
            () -> {
              try (Engine engine = Engines.open(name)) {
                engine.answer(Request.of("script", "SELECT 1"));
              }
            })
        .hasMessageContaining("*******")
        .hasMessageNotContaining("hunter2")
        .hasNoCause();
  }

  @Test
  void anErrorDoesNotRepeatTheSecretOfAnEarlierStatement() {
    try (Engine engine = Engines.open(ProcessEngineTest.UNRULY)) {
      engine.answer(Request.of("script", "CREATE TABLE t(a INT) OPTIONS (password 'hunter2')"));

      assertThat(engine.answer(Request.of("script", "complain")).toString())
          .contains("*******")
          .doesNotContain("hunter2");
    }
  }
}

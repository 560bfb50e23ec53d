package dev.touchstone.function;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.engine.Engine;
import dev.touchstone.engine.Engines;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Evaluation;
import dev.touchstone.transcript.Request;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Calls that resolve, and whose value is too large to build or not known to be Spark's. */
class DeclinedValuesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "stack(2000000000, 1)",
        "repeat('ab', 2000000000)",
        "aes_encrypt('a', '0123456789abcdef')"
      })
  void theValueIsUnsupported(String call) {
    try (Engine touchstone = Engines.touchstone()) {
      assertThat(touchstone.answer(new Request("values", "SELECT " + call, true, false)))
          .isInstanceOfSatisfying(
              Answer.Resolved.class,
              answer -> assertThat(answer.evaluation()).isInstanceOf(Evaluation.Unsupported.class));
    }
  }
}

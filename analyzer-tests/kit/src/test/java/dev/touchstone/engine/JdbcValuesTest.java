package dev.touchstone.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Evaluation;
import dev.touchstone.transcript.Request;
import java.time.Duration;
import java.util.List;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What drivers give, in a zone whose clocks are put forward and back. */
@Isolated
class JdbcValuesTest {
  private static final TimeZone USUAL_ZONE = TimeZone.getDefault();
  private static final Engine DUCK_DB = Engines.open("jdbc:duckdb:");
  private static final Engine HIVE_LIKE = Engines.open(HiveLikeDriver.URL);

  @BeforeAll
  static void moveWest() {
    TimeZone.setDefault(TimeZone.getTimeZone("America/Los_Angeles"));
  }

  @AfterAll
  static void close() {
    TimeZone.setDefault(USUAL_ZONE);
    DUCK_DB.close();
    HIVE_LIKE.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "TIMESTAMP '2021-03-14 02:30:00' | 2021-03-14 02:30:00",
        "TIMESTAMP '1582-10-10 01:00:00.5' | 1582-10-10 01:00:00.5",
        "TIMESTAMP '0001-01-01 00:00:00' | 0001-01-01 00:00:00",
        "to_timestamp(0) | 1970-01-01 00:00:00",
        "DATE '1582-10-10' | 1582-10-10",
        "CAST('ab' AS BINARY) | ab",
        "CAST('' AS BINARY) | \"\"",
        "CAST(0.0000001 AS DECIMAL(9, 8)) | 0.00000010"
      })
  void aValueIsWrittenAsSparkWould(String expression, String text) {
    assertThat(evaluate(DUCK_DB, expression)).isEqualTo(rowOf(text));
  }

  @ParameterizedTest
  @ValueSource(strings = {"2021-03-14 02:30:00", "1582-10-10 00:00:00", "1500-03-01 00:00:00"})
  void aTimeThatTheDriverMayHaveShiftedIsNotCompared(String time) {
    assertThat(evaluate(HIVE_LIKE, "TIMESTAMP '" + time + "'"))
        .isInstanceOf(Evaluation.Unsupported.class);
  }

  @Test
  void aDriverThatCannotDescribeAQueryStillGivesVerdictsAndRows() {
    assertThat(evaluate(HIVE_LIKE, "TIMESTAMP '2021-03-14 04:00:00'"))
        .isEqualTo(rowOf("2021-03-14 04:00:00"));
    assertThat(evaluate(HIVE_LIKE, "CAST(a AS INT) FROM (VALUES ('x'), ('y')) t(a)"))
        .isInstanceOf(Evaluation.Failed.class);
    assertThat(HIVE_LIKE.answer(Request.of("script", "SELECT missing")))
        .isInstanceOf(Answer.Rejected.class);
    assertThat(HIVE_LIKE.answer(Request.of("script", "SELECT 1")))
        .isInstanceOf(Answer.Resolved.class);
  }

  @Test
  void endlessRowsAreAHangAndTheNextQueryIsAnswered() {
    try (Engine engine = Engines.open(HiveLikeDriver.URL, List.of(), Duration.ofSeconds(1))) {
      assertThatThrownBy(() -> evaluate(engine, "1 AS endless")).hasMessageContaining("no answer");
      assertThat(Thread.getAllStackTraces().values())
          .noneMatch(stack -> List.of(stack).toString().contains("jdbc.Cells"));
      assertThat(evaluate(engine, "2")).isEqualTo(rowOf("2"));
    }
  }

  private static Evaluation rowOf(String cell) {
    return new Evaluation.Rows(List.of(List.of(cell)));
  }

  private static @Nullable Evaluation evaluate(Engine engine, String selected) {
    Answer answer = engine.answer(new Request("script", "SELECT " + selected, true, false));
    assertThat(answer).isInstanceOf(Answer.Resolved.class);
    return ((Answer.Resolved) answer).evaluation();
  }
}

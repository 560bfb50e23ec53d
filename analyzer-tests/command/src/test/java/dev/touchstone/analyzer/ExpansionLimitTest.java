package dev.touchstone.analyzer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Operators that multiply rows are counted before they are built. */
class ExpansionLimitTest {
  @Test
  void aCubeOfFortyKeysIsRejected() {
    assertThat(conditionOf("SELECT 1 FROM range(1) GROUP BY CUBE(" + keys(40) + ")"))
        .isEqualTo("LIMIT_EXCEEDED");
  }

  @Test
  void soIsAProductOfSmallCubes() {
    String cube = "CUBE(" + keys(8) + ")";
    assertThat(
            conditionOf(
                "SELECT 1 FROM range(1) GROUP BY "
                    + String.join(", ", Collections.nCopies(10, cube))))
        .isEqualTo("LIMIT_EXCEEDED");
  }

  @Test
  void aRollupHasAtMostSixtyFourKeys() {
    assertThat(Session.empty().analyze("SELECT 1 FROM range(1) GROUP BY ROLLUP(" + keys(64) + ")"))
        .isInstanceOf(Outcome.Resolved.class);
    assertThat(conditionOf("SELECT 1 FROM range(1) GROUP BY ROLLUP(" + keys(65) + ")"))
        .isEqualTo("GROUPING_SIZE_LIMIT_EXCEEDED");
  }

  @Test
  void aTimeWindowThatSlidesByMicrosecondsIsRejected() {
    assertThat(conditionOf("SELECT window(TIMESTAMP '2024-01-01', '1 day', '1 microsecond')"))
        .isEqualTo("LIMIT_EXCEEDED");
  }

  private static String keys(int count) {
    return IntStream.range(0, count).mapToObj(i -> "id + " + i).collect(Collectors.joining(", "));
  }

  private static String conditionOf(String sql) {
    return ((Outcome.Rejected) Session.empty().analyze(sql)).error().condition();
  }
}

package dev.touchstone.analyzer;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rare forms that the manual lists as declined get no guess, and their feature is named. */
class DeclinedQueriesTest {
  private static final Session TABLES = Session.empty().apply("CREATE TABLE t(k INT, s STRING)");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SELECT * FROM (SELECT k, s FROM t) PIVOT (listagg(s) WITHIN GROUP (ORDER BY s) FOR k IN (1)) | WITHIN GROUP
          SELECT count(*) FROM t GROUP BY k + 1 QUALIFY rank() OVER (ORDER BY k + 1) = 1 | computed grouping key
          SELECT * FROM python_worker_logs()                                      | python_worker_logs
          """)
  void theFeatureIsNamed(String query, String feature) {
    assertThat(TABLES.analyze(query))
        .isInstanceOfSatisfying(
            Outcome.Unsupported.class, outcome -> assertThat(outcome.feature()).contains(feature));
  }
}

package dev.touchstone.reduce;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.compare.Comparison;
import dev.touchstone.compare.Difference;
import dev.touchstone.compare.Trial;
import dev.touchstone.engine.Engine;
import dev.touchstone.engine.Engines;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Evaluation;
import dev.touchstone.transcript.Failure;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReducerTest {
  @Test
  void keepsOnlyTheCommandsRowsColumnsAndClausesThatMatter() {
    Trial trial =
        Trial.of(
            List.of(
                "CREATE TABLE t(a INT, b DECIMAL(5, 2), c MAP<INT, INT>) USING parquet",
                "CREATE TABLE u(a INT) USING parquet",
                "INSERT INTO t VALUES (1, 1.5, NULL), (42, 2.5, NULL), (3, 3.5, NULL)",
                "INSERT INTO u VALUES (1)",
                "CREATE VIEW unused AS SELECT a FROM u",
                "WITH w AS (SELECT 1 AS z) SELECT t.b, t.a FROM t, u WHERE t.b > u.a ORDER BY 1 LIMIT 5"));

    assertThat(reduce(trial, hiding("42", "FROM t")).trial().statements())
        .containsExactly(
            "CREATE TABLE t(a INT) USING parquet", "INSERT INTO t VALUES (42)", "SELECT a FROM t");
  }

  @Test
  void doesNotSlipToAnotherDifference() {
    Engine rowsHidden = hiding("42", "SELECT");
    Engine engine =
        request ->
            request.sql().contains("+")
                ? rowsHidden.answer(request)
                : new Answer.Rejected(Failure.of("OTHER", ""));

    Difference reduced =
        reduce(Trial.of(List.of("SELECT 7, 40 + 2 AS answer WHERE 1 < 2")), engine);

    assertThat(reduced.cause()).isEqualTo("rows: fewer rows");
    assertThat(reduced.trial().statement()).isEqualTo("SELECT 40 + 2");
  }

  private static Difference reduce(Trial trial, Engine engine) {
    Comparison comparison = new Comparison(engine);
    return Reducer.reduce(comparison, (Difference) comparison.compare(trial));
  }

  /** An engine that loses each row in which a value stands, if the query holds the trigger. */
  private static Engine hiding(String cell, String trigger) {
    Engine touchstone = Engines.touchstone();
    return request -> {
      Answer answer = touchstone.answer(request);
      if (request.sql().contains(trigger)
          && answer instanceof Answer.Resolved resolved
          && resolved.evaluation() instanceof Evaluation.Rows all) {
        var rows = all.rows().stream().filter(row -> !row.contains(cell)).toList();
        return new Answer.Resolved(resolved.schema(), resolved.plan(), new Evaluation.Rows(rows));
      }
      return answer;
    };
  }
}

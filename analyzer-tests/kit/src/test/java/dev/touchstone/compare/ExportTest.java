package dev.touchstone.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Failure;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ExportTest {
  private static Difference on(String query) {
    Trial trial =
        new Trial(
            List.of(
                "SET spark.sql.ansi.enabled=true",
                "CREATE TABLE t(a INT)",
                "INSERT INTO t VALUES (2), (0)"),
            query);
    return (Difference)
        new Comparison(
                request ->
                    request.sql().equals(query)
                        ? new Answer.Rejected(Failure.of("NO", "no"), "my translation")
                        : new Answer.Accepted())
            .compare(trial);
  }

  @Test
  void sqlLogicTestExpectsTheReferencesRowsOrError() {
    assertThat(Export.SLT.files(on("SELECT a, '' FROM t")).get(".slt"))
        .endsWith(
            "statement ok\nINSERT INTO t VALUES (2), (0)\n\nquery IT rowsort\nSELECT a, '' FROM t\n----\n0 (empty)\n2 (empty)\n");
    assertThat(Export.SLT.files(on("SELECT 1 / a FROM t")).get(".slt"))
        .endsWith("statement error DIVIDE_BY_ZERO\nSELECT 1 / a FROM t\n");
  }

  @Test
  void aGoldenFileCastsWhatRunnersPrintInTheirOwnWay() {
    Map<String, String> files = Export.GOLDEN.files(on("SELECT array(a, NULL) FROM t"));
    assertThat(files.get(".sql"))
        .endsWith(
            "SELECT CAST(c1 AS STRING) AS c1 FROM (\nSELECT array(a, NULL) FROM t\n) AS q(c1);\n");
    assertThat(files.get(".sql.out"))
        .contains("-- !query output\nspark.sql.ansi.enabled\ttrue\n")
        .endsWith("struct<c1:string>\n-- !query output\n[0, null]\n[2, null]\n");
  }

  @Test
  void aNoteIsShownAndIsNoPartOfTheCause() {
    assertThat(on("SELECT a FROM t").script())
        .startsWith("-- Cause: verdict: resolved vs NO\n")
        .contains("--   note: my translation");
  }

  @Test
  void aScriptShowsOnlyTheStartOfALongAnswer() {
    assertThat(on("SELECT id FROM range(150)").script())
        .contains("--   (50 more rows)")
        .doesNotContain("row: 99\n");
  }
}

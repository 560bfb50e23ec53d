package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnalyzeCommandTest {
  @TempDir Path folder;

  @Test
  void printsThePlanAndTheSchemaOfEachQuery() {
    assertThat(Invocation.withInput("CREATE TABLE t(a INT);\nSELECT 1 AS x", "analyze").out())
        .isEqualTo(
            """
            -- <stdin>:2
            Project [1 AS x#0]
            +- OneRowRelation
            schema: x int not null

            """);
  }

  @Test
  void goesOnAfterARejection() {
    Invocation run =
        Invocation.withInput(
            "CREATE TABLE t(total INT);\n\nSELECT 1,\n\ttotl FROM t; SELECT total FROM t",
            "analyze");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .startsWith("<stdin>:4:2: error: ")
        .contains(
            """
            [UNRESOLVED_COLUMN.WITH_SUGGESTION]
              4 |     totl FROM t
                |     ^^^^
              Did you mean total?
            """,
            "schema: total int");
  }

  @Test
  void aMistakeInAViewIsShownInItsText() {
    String script =
        "CREATE TABLE t(a INT); CREATE VIEW v AS SELECT a FROM t; DROP TABLE t;\nSELECT * FROM v";
    assertThat(Invocation.withInput(script, "analyze").out())
        .startsWith("<stdin>:2:1: error: ")
        .contains("TABLE_OR_VIEW_NOT_FOUND", "  1 | SELECT a FROM t\n    |               ^\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "SELECT 1|0",
        "SELECT x|1",
        "TABLE csv.`/a`|3",
        "SELECT x; TABLE csv.`/a`|1",
        ";;|0"
      })
  void theStatusIsTheWorstOutcome(String script, int status) {
    assertThat(Invocation.of("analyze", "-e", script).status()).isEqualTo(status);
  }

  @Test
  void aTranscriptHasALineForEachStatement() {
    assertThat(
            Invocation.of("analyze", "--format", "jsonl", "-e", "USE default; SELECT 1 x")
                .out()
                .lines())
        .containsExactly(
            "{\"sql\":\"USE default\",\"command\":true}",
            "{\"sql\":\"SELECT 1 x\",\"plan\":\"Project [1 AS x#0]\\n+- OneRowRelation\","
                + "\"schema\":[[\"x\",\"int\",false]]}");
  }

  @Test
  void theCatalogAndTheSettingsComeFirst() throws IOException {
    String catalog =
        Files.writeString(folder.resolve("my tables.sql"), "CREATE TABLE t(a INT) USING delta")
            .toString();
    assertThat(Invocation.of("analyze", "--catalog", catalog, "-e", "SELECT A FROM t").status())
        .isZero();
    assertThat(
            Invocation.of(
                    "analyze",
                    "--catalog",
                    catalog,
                    "--conf",
                    "spark.sql.caseSensitive=true",
                    "-e",
                    "SELECT A FROM t")
                .out())
        .contains("UNRESOLVED_COLUMN");
  }

  @Test
  void aMistakeAfterAVariableKeepsItsColumn() {
    assertThat(Invocation.of("analyze", "--var", "n=1234567890", "-e", "SELECT ${n}, oops").out())
        .startsWith("<-e>:1:14: error: ")
        .doesNotContain("view");
  }

  @ParameterizedTest
  @ValueSource(strings = {"SELECT '${day}', reflect('a', 'b')", "SELECT ${env:HOME}"})
  void aVariableTurnsNothingUnsupportedIntoAMistake(String sql) {
    Invocation run = Invocation.of("analyze", "-e", sql);
    assertThat(run.out()).contains(": unsupported: ").doesNotContain(": error: ");
    assertThat(run.status()).isEqualTo(3);
  }

  @Test
  void aMissingFileIsNamed() {
    Invocation run = Invocation.of("analyze", "missing.sql");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).isEqualTo("touchstone: missing.sql: there is no such file\n");
  }

  @Test
  void aControlCharacterNeverReachesTheTerminal() {
    assertThat(Invocation.of("analyze", "-e", "SELECT '\u001B[2J'").out())
        .contains("␛[2J")
        .doesNotContain("\u001B");
  }
}

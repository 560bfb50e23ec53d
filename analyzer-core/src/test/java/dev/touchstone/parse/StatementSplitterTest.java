package dev.touchstone.parse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.error.Limit;
import dev.touchstone.parse.StatementSplitter.Piece;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatementSplitterTest {
  @Test
  void placesEachStatementAfterItsComments() throws IOException {
    assertThat(split(";; -- one\n  SELECT 1 ;\n/* 😀 */ SELECT\n2;\n-- the end"))
        .containsExactly(new Piece("SELECT 1", 2, 3), new Piece("SELECT\n2", 3, 9));
  }

  @Test
  void keepsAControlCharacterThatIsNoSpaceToSpark() throws IOException {
    assertThat(split("\034 ;")).containsExactly(new Piece("\034", 1, 1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT ';', \";\", `;`",
        "SELECT 'it\\'s;', 'it''s;', r'\\', ';'",
        "SELECT 1 -- ; \\\n still; a comment\n+ 2",
        "SELECT /* ; /* ; */ ; */ 1",
        "SELECT 1 AS begin",
        "CREATE FUNCTION f() RETURNS INT LANGUAGE PYTHON AS $$ a = 1; return a # it's $$",
        "BEGIN",
        "BEGIN TRANSACTION",
        "BEGIN SELECT CASE WHEN a THEN t.end END; IF a THEN BEGIN SELECT 1; END; END IF; END",
        "top: BEGIN CASE a WHEN 1 THEN SELECT 1; END CASE; END top"
      })
  void endsAStatementOnlyAtItsOwnSemicolon(String statement) throws IOException {
    assertThat(split(statement + ";SELECT 0"))
        .map(Piece::text)
        .containsExactly(statement, "SELECT 0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\r\n", "\r"})
  void readsEveryLineEndingAlike(String ending) throws IOException {
    String script = "-- a\nSELECT 'x\ny';\n\nSELECT 2";
    assertThat(split(script.replace("\n", ending))).isEqualTo(split(script)).hasSize(2);
  }

  @Test
  void readsANotebookCellByCell() throws IOException {
    String notebook =
        """
        -- Databricks notebook source
        SELECT 'never closed

        -- COMMAND ----------

        -- MAGIC %md
        -- MAGIC It's prose; not SQL.

        -- COMMAND ----------

        -- MAGIC %sql
        -- MAGIC SELECT 1,
        -- MAGIC 2
        """;
    assertThat(split(notebook))
        .containsExactly(
            new Piece("SELECT 'never closed", 2, 1), new Piece("SELECT 1,\n         2", 12, 10));
  }

  @Test
  void aStringOfSeveralLinesLosesTheMarksOfItsCell() throws IOException {
    String cell =
        """
        -- MAGIC
        -- MAGIC  %sql
        -- MAGIC SELECT 'one
        -- MAGIC
        -- MAGIC  it''s' AS x
        """;
    assertThat(split(cell))
        .containsExactly(new Piece("SELECT 'one\n\n it''s'" + " ".repeat(9) + " AS x", 3, 10));
  }

  @Test
  void onlyTheFirstLineOfACellNamesItsLanguage() throws IOException {
    String notebook =
        """
        -- MAGIC %md Begin a cell with
        -- MAGIC %sql
        -- MAGIC and write a query. \\
        -- COMMAND ----------
        SELECT 'a
        -- MAGIC b'
        """;
    assertThat(split(notebook)).map(Piece::text).containsExactly("SELECT 'a\n-- MAGIC b'");
  }

  @Test
  void leavesAnOpenCommentForTheParserToReject() throws IOException {
    assertThat(split("SELECT 1; /* open; SELECT 2"))
        .map(Piece::text)
        .containsExactly("SELECT 1", "/* open; SELECT 2");
  }

  @Test
  void cutsAnOversizeStatementShortAndGoesOn() throws IOException {
    int most = Limit.STATEMENT_BYTES.most();
    List<Piece> pieces = split("SELECT '" + " ".repeat(most + 100) + ";'; SELECT 2");
    assertThat(pieces).map(piece -> piece.text().length()).containsExactly(most + 1, 8);
  }

  @Test
  void readsNoFurtherThanItMust() throws IOException {
    StringReader script = new StringReader("SELECT 1;".repeat(10_000));
    assertThat(new StatementSplitter(script).next()).isEqualTo(new Piece("SELECT 1", 1, 1));
    assertThat(script.skip(Long.MAX_VALUE)).isGreaterThan(80_000);
  }

  private static List<Piece> split(String script) throws IOException {
    StatementSplitter splitter = new StatementSplitter(new StringReader(script));
    List<Piece> pieces = new ArrayList<>();
    for (Piece piece = splitter.next(); piece != null; piece = splitter.next()) {
      pieces.add(piece);
    }
    return pieces;
  }
}

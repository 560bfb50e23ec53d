package dev.touchstone.parse;

import static dev.touchstone.error.Condition.LIMIT_EXCEEDED;
import static dev.touchstone.error.Condition.PARSE_SYNTAX_ERROR;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0049;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Limit;
import dev.touchstone.statement.Query;
import dev.touchstone.statement.Statement;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the recorded cases cannot show: messages, places, declined syntax and limits. */
class ParserTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '"',
      textBlock =
          """
          SELECT abs(a b) FROM t          => 13 => Expected ')', but found b.
          SELECT * FROM t WHERE a >       => 25 => the statement ends here
          SELECT ‘a’                      =>  7 => curly quote
          SELECT * FROM {{ ref('t') }}    => 14 => Jinja
          SELECT 1, 'open                 => 10 => never closed
          SELECT DATE 'never' 1           => 20 => Expected the end of the statement
          INSERT OVERWRITE DIRECTORY STORED AS orc SELECT 1 => 27 => the directory
          SELECT 1 AS case, 2 from, 3 4   => 28 => found 4
          """)
  void namesTheCauseAndThePlaceOfASyntaxError(String sql, int position, String message) {
    Fault fault = faultOf(sql);
    assertThat(fault.condition()).isEqualTo(PARSE_SYNTAX_ERROR);
    assertThat(fault.origin().position()).isEqualTo(position);
    assertThat(fault.message()).contains(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"USING orc", "'a' USING orc OPTIONS (path 'b')"})
  void aDirectoryIsGivenOnce(String clauses) {
    assertThat(faultOf("INSERT OVERWRITE DIRECTORY " + clauses + " SELECT 1").condition())
        .isEqualTo(_LEGACY_ERROR_TEMP_0049);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '"',
      textBlock =
          """
          SELECT * FROM t WITH ('path' = 'b')            => table options
          SELECT * FROM f(TABLE(t) PARTITION BY a)                      => TABLE arguments
          SELECT CAST(a AS DECIMAL(:p, 1))               => parameter markers
          SELECT s LIKE 'a' ESCAPE ?                     => parameter markers
          SELECT * FROM t TABLESAMPLE (:p PERCENT)       => parameter markers
          DELETE FROM t WITH (a = 1)                     => table options
          SELECT f() OVER (ROWS (1, 2) PRECEDING)        => computes as it parses
          """)
  void declinesByName(String sql, String feature) {
    Fault fault = faultOf(sql);
    assertThat(fault.isUnsupported()).isTrue();
    assertThat(fault.message()).contains(feature);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          NESTING | "SELECT "          | (                    | 1     | )      | 0
          NESTING | ""                 | "SELECT * FROM ("    | t     | )      | 0
          NESTING | "SELECT "          | "NOT "               | a     | ""     | 0
          NESTING | "SELECT "          | "CASE WHEN a THEN "  | 1     | " END" | 0
          NESTING | "SELECT a::"       | ARRAY<               | INT   | >      | 0
          CHAIN   | "SELECT "          | "a OR "              | a     | ""     | 1
          CHAIN   | "SELECT "          | "a + "               | a     | ""     | 1
          CHAIN   | ""                 | "SELECT 1 UNION "    | TABLE t | ""   | 1
          JOINS   | "SELECT * FROM "   | "t JOIN "            | t     | ""     | 0
          JOINS   | "SELECT * FROM "   | "t, "                | t     | ""     | 0
          """)
  void parsesUpToALimitAndNoFurther(
      Limit limit, String head, String before, String inside, String after, int counted) {
    int most = limit.most() - counted;
    assertThat(parse(head + before.repeat(most) + inside + after.repeat(most)))
        .isInstanceOf(Query.class);
    Fault fault = faultOf(head + before.repeat(most + 1) + inside + after.repeat(most + 1));
    assertThat(fault.message()).isEqualTo(limit.exceeded(Origin.NONE).message());
  }

  @Test
  void measuresAStatementInBytes() {
    String sql = "SELECT '" + "é".repeat(Limit.STATEMENT_BYTES.most() / 2 - 5) + "'";
    assertThat(parse(sql + " ")).isInstanceOf(Query.class);
    assertThat(faultOf(sql + "  ").condition()).isEqualTo(LIMIT_EXCEEDED);
  }

  /** If each level were read twice by the one around it, this would never end. */
  @Test
  void doesNotMultiplyAttemptsInNestedAmbiguities() {
    String sql = "SELECT " + "a IN (SELECT (".repeat(100) + "1" + ") FROM t)".repeat(100);
    assertThat(parse(sql)).isInstanceOf(Query.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "CASE | WHEN 1 THEN 1 WHEN 2 THEN 2 END",
        "( | LIKE ANY (a, b))",
        "(SELECT 1 LIMIT | )"
      })
  void rejectsATreeThatDoublesAtEachLevel(String before, String after) {
    String sql = "SELECT " + (before + " ").repeat(40) + "1" + (" " + after).repeat(40);
    assertThat(faultOf(sql).message()).isEqualTo(Limit.NODES.exceeded(Origin.NONE).message());
  }

  @Test
  void readsASchema() {
    StructType schema =
        Parser.schema(
            "a INT NOT NULL, `b c`: MAP<STRING, ARRAY<DEC(3)>>", Settings.of(Dialect.LATEST));
    assertThat(schema.sql())
        .isEqualTo("STRUCT<a: INT NOT NULL, `b c`: MAP<STRING, ARRAY<DECIMAL(3,0)>>>");
  }

  private static Statement parse(String sql) {
    return LargeStack.call(() -> Parser.parse(sql, Settings.of(Dialect.LATEST)));
  }

  private static Fault faultOf(String sql) {
    return catchThrowableOfType(FaultException.class, () -> parse(sql)).fault();
  }
}

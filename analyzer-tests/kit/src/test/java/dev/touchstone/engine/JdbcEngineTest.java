package dev.touchstone.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.touchstone.compare.Comparison;
import dev.touchstone.compare.Difference;
import dev.touchstone.compare.Judgement;
import dev.touchstone.compare.Level;
import dev.touchstone.compare.ScriptComparison;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Request;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JdbcEngineTest {
  @Test
  void duckDbAgreesOnPlainQueriesAndDiffersOnWhereNullsSort() {
    try (Engine duckDb = Engines.open("jdbc:duckdb:")) {
      ScriptComparison script = new ScriptComparison(new Comparison(duckDb), List.of());
      script.next("CREATE TABLE t(a INT, b STRING, c DECIMAL(4, 1), d TIMESTAMP) USING parquet");
      script.next(
          "INSERT INTO t VALUES (1, 'x', 1.5, TIMESTAMP '2020-01-02 03:04:05'), (NULL, 'y', 2, NULL)");
      script.next("CREATE TEMPORARY VIEW v AS SELECT * FROM t");

      assertThat(
              Stream.of("SELECT *, a = 1 FROM v", "SELECT avg(c), sum(a) / 3 FROM t")
                  .map(script::next))
          .allMatch(
              judgement ->
                  judgement instanceof Judgement.Agreed agreed
                      && agreed.compared().contains(Level.ROWS));
      assertThat(script.next("SELECT missing FROM t")).isInstanceOf(Judgement.Agreed.class);
      assertThat(script.next("SELECT b FROM t ORDER BY a LIMIT 1"))
          .isInstanceOfSatisfying(
              Difference.class,
              found -> assertThat(found.cause()).isEqualTo("rows: other string values"));
    }
  }

  @Test
  void leavesTheUsersDatabaseAsItWas(@TempDir Path folder) throws SQLException {
    String url = "jdbc:duckdb:" + folder.resolve("shop.duckdb");
    try (Connection user = DriverManager.getConnection(url);
        Statement sql = user.createStatement()) {
      sql.execute("CREATE TABLE orders AS SELECT 7 AS id");
      String before = contents(sql);

      try (Engine engine = Engines.open(url)) {
        assertThat(
                Stream.of(
                        "SELECT * FROM orders",
                        "SELECT * FROM main.orders",
                        "INSERT INTO orders VALUES (8)",
                        "INSERT INTO main.orders VALUES (8)",
                        "DROP TABLE orders",
                        "DROP TABLE IF EXISTS main.orders",
                        "CREATE TABLE copy AS TABLE main.orders",
                        "CREATE VIEW window_on AS FROM main.orders",
                        "CREATE TABLE dialect AS SELECT [id] FROM main.orders",
                        "DELETE FROM orders",
                        "CREATE SCHEMA other",
                        "USE main",
                        "CREATE TABLE a(b INT); DROP TABLE orders")
                    .map(statement -> engine.answer(Request.of("outside", statement))))
            .allMatch(
                answer ->
                    answer instanceof Answer.Unsupported || answer instanceof Answer.Rejected);
        assertThat(
                Stream.of(
                        "CREATE TABLE orders(id INT)",
                        "INSERT INTO orders VALUES (9)",
                        "CREATE VIEW v AS SELECT 1")
                    .map(statement -> engine.answer(Request.of("inside", statement))))
            .containsOnly(new Answer.Accepted());
      }

      assertThat(contents(sql)).isEqualTo(before);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT * FROM query_table('orders')",
        "SELECT nextval('ids')",
        "CREATE TABLE t(a BIGINT DEFAULT nextval('ids'))",
        "SELECT 'a\\', 2 --'",
        "SELECT 1 /* /* */ , 2 -- */",
        "SELECT 1 /*! , 2 */",
        "WITH c AS (SELECT 1) INSERT INTO t SELECT * FROM c"
      })
  void whatMightHaveEffectsOutsideTheSchemaIsNotSent(String sql) {
    try (Engine engine = Engines.open("jdbc:duckdb:")) {
      assertThat(engine.answer(Request.of("script", sql))).isInstanceOf(Answer.Unsupported.class);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "CREATE TABLE t AS "})
  void aStatementThatHangsIsCancelledAndLeavesNoSchema(String head, @TempDir Path folder)
      throws SQLException {
    String url = "jdbc:duckdb:" + folder.resolve("shop.duckdb");
    String endless = head + "SELECT count(*) AS n FROM range(1000000000000000)";
    try (Connection user = DriverManager.getConnection(url);
        Statement sql = user.createStatement();
        Engine engine = Engines.open(url, List.of(), Duration.ofSeconds(2))) {
      sql.execute("CREATE TABLE orders(id INT)");
      String before = contents(sql);

      assertThatThrownBy(() -> engine.answer(new Request("script", endless, true, false)))
          .isInstanceOf(EngineFailure.class)
          .hasMessageContaining("no answer");
      assertThat(contents(sql)).isEqualTo(before);
    }
  }

  private static String contents(Statement sql) throws SQLException {
    try (ResultSet result =
        sql.executeQuery(
            """
            SELECT row((SELECT list(schema_name ORDER BY schema_name) FROM duckdb_schemas()),
                          (SELECT list(table_name) FROM information_schema.tables),
                          (SELECT list(id) FROM orders))::VARCHAR
            """)) {
      result.next();
      return result.getString(1);
    }
  }
}

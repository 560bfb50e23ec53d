package dev.touchstone.evaluate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Order, limits and lost tables. Case files hold the rows against Spark's. */
class DatabaseTest {
  private final Database database = new Database();
  private Session session = Session.empty();

  @Test
  void rowsComeInTheQuerysOrder() {
    assertThat(answer("SELECT * FROM VALUES (2), (NULL), (3) ORDER BY 1 DESC"))
        .isEqualTo("[[3], [2], [null]]");
  }

  @Test
  void aLimitReadsNoMoreOfARangeThanItNeeds() {
    assertThat(answer("SELECT id + 1 FROM range(1000000000000) LIMIT 2")).isEqualTo("[[1], [2]]");
  }

  @Test
  void aRangeEndsBeforeItOverflows() {
    assertThat(answer("SELECT count(*) FROM range(9223372036854775800, 9223372036854775807, 5)"))
        .isEqualTo("[[2]]");
  }

  @Test
  void tooManyRowsAreDeclined() {
    assertThat(answer("SELECT count(*) FROM range(1000), range(1000)"))
        .isEqualTo("declined: more than 250,000 rows from one operator");
  }

  @Test
  void tooMuchWorkIsDeclined() {
    assertThat(answer("SELECT sum(length(s)) FROM (SELECT repeat('x', 10000000) s), range(100)"))
        .isEqualTo("declined: more than 30,000,000 steps of evaluation");
  }

  @Test
  void anOuterColumnThatThePlanLosesIsDeclined() {
    String query =
        "SELECT k AS c, c FROM VALUES (1) t(k) GROUP BY k HAVING EXISTS (SELECT 1 FROM VALUES (2) u(a) WHERE a > k GROUP BY a)";

    assertThat(answer(query))
        .isEqualTo("declined: a column that the plan uses and no operator gives");
  }

  @Test
  void aRandomSampleIsDeclined() {
    assertThat(answer("SELECT * FROM (SELECT 1) TABLESAMPLE (50 PERCENT)"))
        .isEqualTo("declined: the operator Sample");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          csv  | 'a b'                                   | ' a'
          csv  | 1                                       | CAST(NULL AS INT)
          json | TIMESTAMP'2020-01-01 00:00:00.123'      | TIMESTAMP'2020-01-01 00:00:00.1234'
          json | map('1', 2)                             | map(1, 2)
          text | 'a'                                     | 'a\\nb'
          orc  | array(DATE'1600-10-10')                 | array(DATE'1582-10-10')
          orc  | TIMESTAMP'1969-12-31 23:59:58.5Z'       | TIMESTAMP'1969-12-31 23:59:59.5Z'
          """)
  void aValueThatAFormatMayChangeIsDeclined(String format, String kept, String changed) {
    apply("CREATE TABLE kept USING " + format + " AS SELECT " + kept + " AS a");
    apply("CREATE TABLE changed USING " + format + " AS SELECT " + changed + " AS a");

    assertThat(answer("TABLE kept")).isEqualTo(answer("SELECT " + kept));
    assertThat(answer("TABLE changed")).contains("declined", format);
  }

  @Test
  void textThatIsReadWithOtherOptionsIsDeclined() {
    for (String format : List.of("csv", "parquet")) {
      apply("CREATE TABLE of_" + format + " USING " + format + " AS SELECT 1 AS a, 2 AS b");
      apply("ALTER TABLE of_" + format + " SET SERDEPROPERTIES (sep '|')");
    }

    assertThat(answer("TABLE of_csv")).contains("declined");
    assertThat(answer("TABLE of_parquet")).isEqualTo(answer("SELECT 1, 2"));
  }

  @Test
  void aLongLogOfInsertsKeepsEveryRow() {
    apply("CREATE TABLE t(a INT)");
    for (int i = 0; i < 2_500; i++) {
      apply("INSERT INTO t VALUES (1)");
    }

    assertThat(answer("SELECT sum(a) FROM t")).isEqualTo("[[2500]]");
  }

  @Test
  void aFailedWriteLosesItsTableAloneUntilItIsOverwritten() {
    apply("CREATE TABLE t AS SELECT 1 div id AS a FROM range(1)");
    apply("CREATE TABLE u AS SELECT 7 AS a");

    assertThat(answer("TABLE t"))
        .isEqualTo("declined: a table whose write fails with DIVIDE_BY_ZERO");
    assertThat(answer("TABLE u")).isEqualTo("[[7]]");
    apply("INSERT OVERWRITE t TABLE u");
    assertThat(answer("TABLE t")).isEqualTo("[[7]]");
  }

  @Test
  void tablesThatOutgrowTheirRoomAreDeclined() {
    for (String table : List.of("a", "b", "t")) {
      apply("CREATE TABLE " + table + " AS SELECT space(25000000) s");
    }

    assertThat(answer("TABLE t")).isEqualTo("declined: more than 134,217,728 bytes in all tables");
  }

  @Test
  void oldRowsHoldTheDefaultOfAnAddedColumn() {
    apply("CREATE TABLE t AS SELECT 1 AS a");
    apply("ALTER TABLE t ADD COLUMN b INT DEFAULT 5");

    assertThat(answer("TABLE t")).isEqualTo("[[1, 5]]");
  }

  @Test
  void aSettingThatRestoresAnOldBugIsDeclined() {
    apply("SET spark.sql.legacy.nullInEmptyListBehavior=true");

    assertThat(answer("SELECT NULL IN (SELECT id FROM range(0))"))
        .contains("declined", "nullInEmptyListBehavior");
  }

  private void apply(String command) {
    Outcome outcome = session.analyze(command);
    assertThat(outcome).isInstanceOf(Outcome.Accepted.class);
    database.record(outcome);
    session = outcome.next();
  }

  private String answer(String query) {
    Result result = database.run((Outcome.Resolved) session.analyze(query));
    if (result instanceof Result.Stopped stopped) {
      return stopped.fault().isUnsupported()
          ? "declined: " + stopped.fault().message()
          : stopped.fault().condition().sparkName();
    }
    return ((Result.Rows) result).text().toString();
  }
}

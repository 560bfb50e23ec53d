package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code check} does not know hides nothing else. */
class NotKnownTest {
  private final Folder folder;

  NotKnownTest(@TempDir Path path) {
    folder = new Folder(path);
  }

  @Test
  void eachMistakeOfAQueryIsReportedAndASyntaxErrorHidesOnlyItsClause() throws IOException {
    folder.write(
        "a.sql",
        "SELECT typo FROM range(1) WHERE zz ORDER BY other;\nSELECT early FROM range(1) WHERE id = = = 1 ORDER BY late");

    assertThat(folder.marked()).containsExactly("typo", "zz", "other", "early", "=", "late");
  }

  @Test
  void aTableFunctionHasItsColumnsWhateverItsArguments() throws IOException {
    folder.write(
        "a.sql",
        "CREATE FUNCTION f(x INT) RETURNS TABLE(y INT) RETURN SELECT x;\nSELECT y, zz FROM f(${n})");

    assertThat(folder.marked()).containsExactly("zz");
  }

  @Test
  void aListOfNamesIsSureWhateverAMistakenColumnWasMeantToBe() throws IOException {
    folder.write("a.sql", "SELECT zz FROM (SELECT 1, typo) AS t(a, b)");

    assertThat(folder.marked()).containsExactly("zz", "typo");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "INSERT OVERWRITE ${db}.t PARTITION (d = ${day}) SELECT /*+ COALESCE(${n}) */ x, zz(y) FROM ${source} LIMIT ${n}",
        "SELECT zz(a) FROM ${db}.t WHERE current_date() > DATE '${day}' - INTERVAL ${n} DAYS",
        "SELECT zz(a) FROM ${db}.t WHERE a > {{ least }} ${more}",
        "SELECT zz(a) FROM ${db}.t {% if recent %} WHERE d = 1 {% endif %}",
        "SELECT ${keys}, zz(a) FROM $db.t GROUP BY ${keys}",
        "UPDATE ${target} SET a = zz(b), s.f = 1 WHERE c = :c",
        "MERGE INTO ${target} d USING ${db}.t s ON d.k = zz(s.a) WHEN MATCHED THEN UPDATE SET *",
        "WITH c AS (SELECT * FROM parquet.`/x`) SELECT zz(user['id']) FROM c WHERE anything",
        "SELECT zz(l.a), r.b FROM ${left} l NATURAL JOIN ${right} r",
        "CREATE TEMPORARY FUNCTION f AS 'a.F'; SELECT f(a), zz(b) FROM ${db}.t",
        "CREATE TABLE u (${columns}); MSCK REPAIR TABLE ${other}; SELECT zz(anything) FROM u"
      })
  void allAroundAnUnknownIsChecked(String sql) throws IOException {
    folder.write(
        "t.sql", "CREATE TABLE ${db}.t (a INT, b STRING) USING delta PARTITIONED BY (d INT)");
    folder.write("a.sql", sql);

    assertThat(folder.problems()).containsExactly("a.sql:1 UNRESOLVED_ROUTINE");
  }

  @Test
  void oneVariableIsOneNameInEverySpelling() throws IOException {
    folder.write("t.sql", "CREATE TABLE IDENTIFIER(:db || '.orders') (a INT)");
    folder.write(
        "a.sql",
        "SELECT z1 FROM ${hivevar:db}.orders; SELECT z2 FROM {{ db }}.orders;\nTABLE ${db}.ordres; SELECT z3 FROM ${other}.orders");
    folder.write("b.py", "spark.sql(f'SELECT z4 FROM {db}.orders')");

    assertThat(folder.marked()).containsExactly("z1", "z2", "${db}.ordres", "z4");
  }

  @Test
  void aVariableThatSeveralJobsTakeForTheirTableIsEachJobsOwn() throws IOException {
    folder.write("a.sql", "CREATE TABLE ${target} (a INT);\nSELECT b FROM ${target}");
    folder.write("b.sql", "CREATE TABLE ${target} (b INT)");
    folder.write("c.sql", "SELECT c FROM ${target}");

    assertThat(folder.problems()).containsExactly("a.sql:2 UNRESOLVED_COLUMN");
  }

  @Test
  void aTableThatAScriptMakesServesOtherFiles() throws IOException {
    folder.write("a.sql", "SELECT a, z FROM t");
    folder.write("b.sql", "BEGIN CREATE TABLE t (a INT); INSERT INTO t VALUES (1); END");

    assertThat(folder.marked()).containsExactly("z");
  }

  @Test
  void aFileSeesTheNearestOfSeveralDefinitions() throws IOException {
    folder.write("one/ddl/t.sql", "CREATE TABLE t (a INT)");
    folder.write("two/ddl/t.sql", "CREATE TABLE t (b INT)");
    folder.write("one/q.sql", "SELECT a FROM t");
    folder.write("two/q.sql", "SELECT a FROM t");

    assertThat(folder.problems()).containsExactly("two/q.sql:1 UNRESOLVED_COLUMN");
  }
}

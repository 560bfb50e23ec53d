package dev.touchstone.engine.gate;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the gate says of scripts and EXECUTE IMMEDIATE. No engine is started. */
class ProgramsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "EXECUTE IMMEDIATE 'SELECT a + ? FROM t WHERE b = \"x\" OR b = ?' USING -1, 'ab'",
        "EXECUTE IMMEDIATE 'SELECT :p' USING 1 AS p",
        "BEGIN DECLARE n INT DEFAULT 0; l: WHILE n < 2 DO SET n = n + 1; LEAVE l; END WHILE; SELECT n; END"
      })
  void onlyOurOwnSparkGetsWhatRunsPlainQueries(String sql) {
    assertThat(new Gate(true).objection(sql)).isEmpty();
    assertThat(new Gate(false).objection(sql)).isPresent();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "EXECUTE IMMEDIATE text",
        "EXECUTE IMMEDIATE \"SELECT 1\"",
        "EXECUTE IMMEDIATE 'SELECT ' || text",
        "EXECUTE IMMEDIATE 'SELECT 1' ' FROM t'",
        "EXECUTE IMMEDIATE 'SELECT \\u0031'",
        "EXECUTE IMMEDIATE 'ADD JAR a'",
        "EXECUTE IMMEDIATE 'SELECT ?' USING v",
        "EXECUTE IMMEDIATE 'SELECT * FROM csv.data'",
        "EXECUTE IMMEDIATE 'SELECT IDENTIFIER(?)(1)' USING 'reflect'",
        "EXECUTE IMMEDIATE 'SELECT IDENTIFIER(\"v\")(1)'",
        "EXECUTE IMMEDIATE 'SELECT TRANSFORM(1) USING ?' USING 'cat'",
        "BEGIN ADD JAR a; END",
        "BEGIN IF true THEN SELECT 1; ELSE CREATE TABLE t(a INT); END IF; END",
        "BEGIN DECLARE EXIT HANDLER FOR SQLEXCEPTION LIST JAR; SELECT 1; END",
        "BEGIN EXECUTE IMMEDIATE 'SELECT 1'; END",
        "BEGIN FOR SELECT * FROM csv.data DO SELECT 1; END FOR; END",
        "BEGIN DECLARE v STRING DEFAULT 't'; SELECT * FROM IDENTIFIER(v); END",
        "BEGIN SELECT TRANSFORM(1) USING 'cat'; END",
        "BEGIN SELECT 1; END; ADD JAR a"
      })
  void anythingElseIsWithheld(String sql) {
    assertThat(new Gate(true).objection(sql)).isPresent();
  }
}

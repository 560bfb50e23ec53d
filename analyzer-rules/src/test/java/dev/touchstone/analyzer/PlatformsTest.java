package dev.touchstone.analyzer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.platform.PlatformName;
import java.util.Set;
import java.util.StringJoiner;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which platforms a session has. What each of them answers is held by the recorded cases. */
class PlatformsTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '"',
      textBlock =
"""
OPTIMIZE t => all databricks
UPDATE t SET k = 1 => all hiveql databricks
CREATE TABLE u(k INT) USING delta => all delta databricks
CREATE TABLE u(k INT) STORED AS orc => all hive hiveql databricks
CREATE TABLE u(k INT) USING hudi => all hudi
CREATE TABLE lake.db.u(k INT DEFAULT 1) USING iceberg => all databricks
ALTER TABLE t WRITE UNORDERED => all
SELECT is_member('a') => all databricks
SELECT system.bucket(4, k) FROM t => all iceberg
CREATE TABLE u(k INT) USING snowflake => all spark hive hiveql delta iceberg hudi databricks
""")
  void aSessionIsHeldToItsPlatforms(String sql, String accepting) {
    StringJoiner found = new StringJoiner(" ");
    if (accepts(Session.empty().lenient(), sql)) {
      found.add("all");
    }
    for (PlatformName platform : PlatformName.values()) {
      if (accepts(Session.empty().lenient(Set.of(platform)).lenient(), sql)) {
        found.add(platform.toString());
      }
    }

    assertThat(found).hasToString(accepting);
    assertThat(accepts(Session.empty().lenient().strict(), sql)).isFalse();
  }

  private static boolean accepts(Session session, String sql) {
    Outcome outcome = session.apply("CREATE TABLE t(k INT)").analyze(sql);
    return outcome instanceof Outcome.Accepted || outcome instanceof Outcome.Resolved;
  }
}

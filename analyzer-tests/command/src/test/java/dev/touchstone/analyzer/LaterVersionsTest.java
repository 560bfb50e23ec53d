package dev.touchstone.analyzer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.platform.PlatformName;
import dev.touchstone.version.SparkVersion;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LaterVersionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
    3.5; SELECT nullifzero(1); 4.0
    3.5; SELECT quote(typo); 4.1
    3.5; SELECT '1'::int, typo; 4.0
    4.0; SELECT 1 FROM range(1) QUALIFY rank() OVER (ORDER BY id) = 1; 4.2
    3.5; SELECT count(*) FROM range(1) GROUP BY map(id, 1); 4.0
    4.2; SELECT instr('abab', 'b', 3); 4.3
    3.5; SELECT typo;
    3.5; SELECT nullifzeroo(1);
    3.5; SELECT range(1);
    3.5; SELECT 1 IN ();
    4.3; SELECT typo;
    """)
  void aRejectionNamesTheFirstVersionWithoutIt(String version, String sql, String first) {
    Diagnostic error =
        ((Outcome.Rejected) Session.empty(SparkVersion.of(version)).analyze(sql)).error();

    assertThat(error.firstVersion()).isEqualTo(Optional.ofNullable(first).map(SparkVersion::of));
    assertThat(error.message().contains("Spark " + first + " is the first version"))
        .isEqualTo(first != null);
  }

  @Test
  void onlyANamedDatabricksHasLaterSyntaxEarly() {
    Session old = Session.empty(SparkVersion.V3_5);
    String sql = "SELECT id::int FROM range(1) QUALIFY rank() OVER (ORDER BY id) = 1";

    assertThat(old.lenient(Set.of(PlatformName.DATABRICKS)).analyze(sql))
        .isInstanceOf(Outcome.Resolved.class);
    assertThat(old.lenient(Set.of(PlatformName.DATABRICKS)).strict().analyze(sql))
        .isInstanceOf(Outcome.Rejected.class);
    assertThat(old.lenient().analyze(sql)).isInstanceOf(Outcome.Rejected.class);
  }
}

package dev.touchstone.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.compare.KnownDifferences;
import dev.touchstone.engine.Engines;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A short campaign against real Spark, which only the profile {@code spark} runs. */
@Tag("spark")
class SparkCampaignTest {
  @ParameterizedTest
  @ValueSource(strings = {"spark", "spark-single-pass"})
  void leavesNothingUnexplained(String engine) throws IOException {
    KnownDifferences known = KnownDifferences.read(Path.of("../..", "spark.known"), engine);
    List<String> findings = new ArrayList<>();

    Campaign.Summary summary =
        new Campaign(1, 200)
            .run(
                () -> Engines.open(engine),
                1,
                known,
                finding -> findings.add(finding.difference().script()));

    assertThat(findings).isEmpty();
    assertThat(summary.tally().agreed()).isGreaterThan(50);
  }
}

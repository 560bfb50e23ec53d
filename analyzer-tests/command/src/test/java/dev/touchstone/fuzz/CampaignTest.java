package dev.touchstone.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.touchstone.compare.Comparison;
import dev.touchstone.compare.Difference;
import dev.touchstone.compare.Judgement;
import dev.touchstone.compare.KnownDifferences;
import dev.touchstone.compare.Level;
import dev.touchstone.compare.Trial;
import dev.touchstone.engine.Engine;
import dev.touchstone.engine.Engines;
import dev.touchstone.generate.ScriptGenerator;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.Profile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CampaignTest {
  @ParameterizedTest
  @EnumSource
  void findsAPlantedFaultAndReducesIt(PlantedFault fault) {
    Found found =
        catchThrowableOfType(
            Found.class,
            () ->
                new Campaign(
                        new ScriptGenerator(1, Profile.SPARK.without(Feature.ANY_FUNCTION)),
                        2000,
                        Shard.WHOLE,
                        Level.ALL,
                        List.of())
                    .run(
                        fault::engine,
                        1,
                        KnownDifferences.none(),
                        finding -> {
                          throw new Found(finding);
                        }));

    assertThat(found).as("a finding within 2,000 queries").isNotNull();
    Trial trial = found.finding.difference().trial();
    assertThat(trial.statement()).hasSizeLessThanOrEqualTo(200);
    assertThat(new Comparison(fault.engine()).compare(trial)).isInstanceOf(Difference.class);
    assertThat(new Comparison(PlantedFault.engine(UnaryOperator.identity())).compare(trial))
        .isInstanceOf(Judgement.Agreed.class);
  }

  @Test
  void theNumberOfJobsChangesNoFinding() throws IOException {
    assertThat(findings(3)).isNotEmpty().isEqualTo(findings(1));
  }

  @Test
  void aKnownPatternMeetsOnlyTheReducedScript(@TempDir Path folder) throws IOException {
    // Every generated script has such a command, and no reduced one of this fault needs it.
    assertThat(unexplainedWith("sql: INSERT INTO", folder)).isPositive();
    assertThat(unexplainedWith("sql: count", folder)).isZero();
  }

  private static int unexplainedWith(String pattern, Path folder) throws IOException {
    Path file =
        Files.writeString(folder.resolve("known"), "version: 1\n\ncause: *\nreason: r\n" + pattern);
    return new Campaign(
            new ScriptGenerator(2, Profile.SPARK),
            100,
            Shard.WHOLE,
            Set.of(Level.SCHEMA),
            List.of())
        .run(
            PlantedFault.COUNT_IS_AN_INT::engine,
            1,
            KnownDifferences.read(file, "planted"),
            finding -> {})
        .tally()
        .unexplained();
  }

  @Test
  void shardsShareOutTheQueries() throws IOException {
    List<String> whole = queriesOf(Shard.WHOLE);
    List<String> parts = new ArrayList<>(queriesOf(new Shard(1, 2)));
    parts.addAll(queriesOf(new Shard(2, 2)));

    assertThat(whole).hasSizeGreaterThan(100);
    assertThat(parts).containsExactlyInAnyOrderElementsOf(whole);
  }

  private static List<String> findings(int jobs) throws IOException {
    List<String> scripts = new ArrayList<>();
    new Campaign(2, 150)
        .run(
            PlantedFault.COUNT_IS_AN_INT::engine,
            jobs,
            KnownDifferences.none(),
            finding -> scripts.add(finding.query() + finding.difference().script()));
    return scripts;
  }

  private static List<String> queriesOf(Shard shard) throws IOException {
    List<String> asked = new ArrayList<>();
    Engine touchstone = Engines.touchstone();
    Engine watched =
        request -> {
          asked.add(request.sql());
          return touchstone.answer(request);
        };
    new Campaign(
            new ScriptGenerator(3, Profile.SPARK), 230, shard, Set.of(Level.VERDICT), List.of())
        .run(() -> watched, 1, KnownDifferences.none(), finding -> {});
    return asked;
  }

  /** Stops a campaign at its first finding. */
  private static final class Found extends RuntimeException {
    private final transient Finding finding;

    Found(Finding finding) {
      this.finding = finding;
    }
  }
}

package dev.touchstone.junit;

import dev.touchstone.compare.Comparison;
import dev.touchstone.compare.Difference;
import dev.touchstone.compare.Judgement;
import dev.touchstone.compare.KnownDifferences;
import dev.touchstone.compare.Level;
import dev.touchstone.compare.ScriptComparison;
import dev.touchstone.compare.Sides;
import dev.touchstone.compare.Tally;
import dev.touchstone.config.Redaction;
import dev.touchstone.engine.Engine;
import dev.touchstone.engine.Engines;
import dev.touchstone.generate.GeneratedQuery;
import dev.touchstone.generate.ScriptGenerator;
import dev.touchstone.generate.model.Profile;
import dev.touchstone.reduce.Reducer;
import dev.touchstone.script.Source;
import dev.touchstone.script.SourceStatement;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;

/**
 * One dynamic test for each statement. It fails with a reduced script if the engine differs from
 * Touchstone, and is aborted if the statement is skipped or the difference is known. JUnit closes
 * the stream, and that closes the engine.
 *
 * <pre>
 * &#64;TestFactory
 * Stream&lt;DynamicTest&gt; agreesWithSpark() {
 *   return EngineTests.of(Engines.open("exec:./my-engine")).generated(1, 200);
 * }
 * </pre>
 */
public record EngineTests(Engine engine, Set<Level> levels, KnownDifferences known) {
  private static final int LONGEST_NAME = 100;

  /** Tests that compare all that both sides offer. */
  public static EngineTests of(Engine engine) {
    return new EngineTests(engine, Level.ALL, KnownDifferences.none());
  }

  /** These tests, comparing only the verdict and the given levels. */
  public EngineTests comparing(Level... only) {
    return new EngineTests(engine, Set.copyOf(Arrays.asList(only)), known);
  }

  /** These tests, tolerating the given differences. */
  public EngineTests knowing(KnownDifferences differences) {
    return new EngineTests(engine, levels, differences);
  }

  /** Tests of random queries and of the commands that set their tables up. */
  public Stream<DynamicTest> generated(long seed, int count) {
    return generated(new ScriptGenerator(seed, Profile.SPARK.on(Engines.versionOf(engine))), count);
  }

  /** As {@link #generated(long, int)}, with the features that the generator's profile allows. */
  public Stream<DynamicTest> generated(ScriptGenerator generator, int count) {
    int size = ScriptGenerator.QUERIES_PER_SCRIPT;
    return tests(
        IntStream.iterate(0, first -> first < count, first -> first + size)
            .mapToObj(first -> statements(generator, first / size, count - first)));
  }

  private static List<String> statements(ScriptGenerator generator, int script, int mostQueries) {
    Stream<String> queries =
        generator.queries(script).stream().limit(mostQueries).map(GeneratedQuery::sql);
    return Stream.concat(generator.catalog(script).setUp().stream(), queries).toList();
  }

  /** Tests of the statements of a SQL file, in order. */
  public Stream<DynamicTest> script(Path file) throws IOException {
    List<SourceStatement> statements = Source.ofFile(file, StandardCharsets.UTF_8).statements();
    return tests(Stream.of(statements.stream().map(statement -> statement.sql().strip()).toList()));
  }

  private Stream<DynamicTest> tests(Stream<List<String>> scripts) {
    Comparison comparison = new Comparison(Sides.of(engine), levels);
    Tally tally = new Tally(KnownDifferences.none());
    Stream<DynamicTest> ifNothingWasCompared =
        Stream.of("Something is compared")
            .filter(name -> tally.compared() == 0)
            .map(
                name ->
                    DynamicTest.dynamicTest(
                        name, () -> Assertions.fail(String.join("\n", tally.summary()))));
    return Stream.concat(
            scripts.flatMap(statements -> tests(comparison, statements, tally)),
            ifNothingWasCompared)
        .onClose(engine::close);
  }

  /** Comparing as the tests are made lets one be run alone, after the commands that it needs. */
  private Stream<DynamicTest> tests(Comparison comparison, List<String> statements, Tally tally) {
    ScriptComparison script = new ScriptComparison(comparison, List.of());
    return statements.stream()
        .map(
            sql -> {
              Judgement judgement = script.next(sql);
              tally.add(judgement);
              return DynamicTest.dynamicTest(name(sql), () -> judge(comparison, judgement));
            });
  }

  private void judge(Comparison comparison, Judgement judgement) {
    if (judgement instanceof Judgement.Skipped skipped) {
      Assumptions.abort(skipped.reason());
    } else if (judgement instanceof Difference difference) {
      List<String> reasons =
          difference.byLevel().stream().map(level -> excuse(comparison, level)).toList();
      Assumptions.abort(reasons.get(0));
    }
  }

  /** The reason for which the difference is known. If it is not, the test fails. */
  private String excuse(Comparison comparison, Difference level) {
    Difference reduced =
        known.coversCause(level.cause()) ? level : Reducer.reduce(comparison, level);
    return known
        .explain(reduced)
        .map(KnownDifferences.Entry::reason)
        .orElseGet(
            () -> Assertions.fail("The engine differs from Touchstone:\n" + reduced.script()));
  }

  private static String name(String sql) {
    String line = Redaction.sql(sql).replaceAll("\\s+", " ");
    return line.length() <= LONGEST_NAME ? line : line.substring(0, LONGEST_NAME) + "…";
  }
}

package dev.touchstone.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.analyzer.Session;
import dev.touchstone.cases.RecordedSql;
import dev.touchstone.error.Fault;
import dev.touchstone.platform.PlatformName;
import dev.touchstone.report.Problem;
import dev.touchstone.version.SparkVersion;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * As {@link AnalysisTarget}, under any version and platform, strict or tolerant. The first three
 * bytes choose.
 */
public final class DialectTarget {
  private static final List<Set<PlatformName>> PLATFORMS =
      Stream.concat(
              Stream.of(Set.<PlatformName>of()), Arrays.stream(PlatformName.values()).map(Set::of))
          .toList();
  private static final List<SparkVersion> VERSIONS = List.of(SparkVersion.values());
  private static final Map<List<Object>, Session> SESSIONS = new HashMap<>();

  private DialectTarget() {}

  /** Has the classes instrumented before the first input is timed. */
  public static void fuzzerInitialize() {
    fuzzerTestOneInput("\0\0\0OPTIMIZE t WHERE abs(a) = 1".getBytes(StandardCharsets.UTF_8));
  }

  public static void fuzzerTestOneInput(byte[] input) {
    if (input.length < 3) {
      return;
    }
    SparkVersion version = VERSIONS.get(Math.floorMod(input[0], VERSIONS.size()));
    Set<PlatformName> platforms = PLATFORMS.get(Math.floorMod(input[1], PLATFORMS.size()));
    Session session =
        SESSIONS.computeIfAbsent(List.of(version, platforms), unused -> start(version, platforms));
    session =
        switch (Math.floorMod(input[2], 3)) {
          case 0 -> session.tolerant(fault -> false);
          case 1 -> session;
          default -> session.strict();
        };
    String sql = new String(input, 3, input.length - 3, StandardCharsets.UTF_8);
    session.subjectOf(sql);
    for (Fault fault : Problem.faultsOf(session.analyze(sql))) {
      assertThat(fault.isUnsupported() ? fault.message() : "")
          .as("%s", sql)
          .doesNotStartWith("internal error");
    }
  }

  private static Session start(SparkVersion version, Set<PlatformName> platforms) {
    String format =
        Stream.of(PlatformName.HIVE, PlatformName.DELTA, PlatformName.ICEBERG, PlatformName.HUDI)
            .filter(platforms::contains)
            .map(platform -> " USING " + platform)
            .findFirst()
            .orElse(" USING parquet");
    return Session.empty(version)
        .lenient(platforms)
        .apply(
            "CREATE TABLE t(a INT, b INT, k INT, s STRING, list ARRAY<INT>, d DATE)"
                + format
                + " PARTITIONED BY (d)")
        .apply(
            "CREATE TABLE u(a INT, c INT, x DECIMAL(5, 2), m MAP<INT, STRING>, r STRUCT<f: INT>)"
                + format)
        .apply("CREATE VIEW v AS SELECT a, s FROM t");
  }

  /** The statements of the platforms' cases, and some of the others, spread over the dialects. */
  static List<String> seeds() throws IOException {
    List<String> seeds = new ArrayList<>();
    RecordedSql.byPlatform()
        .forEach(
            (platform, statements) ->
                statements.forEach(
                    sql ->
                        seeds.add(seed(seeds.size(), PLATFORMS.indexOf(Set.of(platform)), sql))));
    List<String> plain = RecordedSql.all();
    for (int i = 0; i < plain.size(); i += 5) {
      seeds.add(seed(i / 5, 0, plain.get(i)));
    }
    return seeds;
  }

  private static String seed(int number, int platform, String sql) {
    return "" + (char) (number % 5) + (char) platform + (char) (number % 2) + sql;
  }
}

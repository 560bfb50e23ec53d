package dev.touchstone.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.lineage.Lineage;
import java.nio.charset.StandardCharsets;

/** Any text gets an answer, and never one that blames Touchstone itself. */
public final class AnalysisTarget {
  private static final Session SESSION =
      Session.empty()
          .apply("CREATE TABLE t(a INT, b INT, c INT, k INT, s STRING, d DATE, list ARRAY<INT>)")
          .apply(
              "CREATE TABLE u(a INT, c INT, x DECIMAL(5, 2), m MAP<INT, STRING>, r STRUCT<f: INT>)")
          .apply("CREATE VIEW v AS SELECT a, s FROM t");

  private AnalysisTarget() {}

  /** Instrumenting the classes takes long, and must not count against the first input. */
  public static void fuzzerInitialize() {
    SESSION.analyze("SELECT abs(a) FROM v");
  }

  public static void fuzzerTestOneInput(byte[] input) {
    String sql = new String(input, StandardCharsets.UTF_8);
    Outcome outcome = SESSION.analyze(sql);
    if (outcome instanceof Outcome.Unsupported declined) {
      assertThat(declined.feature()).as("%s", sql).doesNotStartWith("internal error");
    } else if (outcome instanceof Outcome.Resolved query) {
      assertThat(query.planText()).isNotEmpty();
      assertThat(Lineage.of(outcome).get(0).columns()).hasSize(query.schema().fields().size());
    }
  }
}

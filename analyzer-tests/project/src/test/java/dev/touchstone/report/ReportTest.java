package dev.touchstone.report;

import static dev.touchstone.error.Condition.PARSE_SYNTAX_ERROR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.tree.Origin;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ReportTest {
  @Test
  void theMarkerStandsUnderWideCharacters() throws IOException {
    assertThat(report(ReportFormat.TEXT, "SELECT '名前', oops"))
        .isEqualTo(
            """
            my dir/é.sql:7:16: error: It is "wrong". [PARSE_SYNTAX_ERROR]
              7 | SELECT '名前', oops
                |                ^^^^
            """);
  }

  @Test
  void aLongLineIsCutAroundTheMistake() throws IOException {
    String text =
        report(ReportFormat.TEXT, "SELECT " + "1, ".repeat(999) + "oops" + ", 1".repeat(999));
    assertThat(text).hasSizeLessThan(500).contains(":7:3007:", "| ...", "1, oops, 1", "...\n");
  }

  @Test
  void jsonCountsColumnsInCodePoints() throws IOException {
    assertThat(report(ReportFormat.JSON, "SELECT '😀', oops"))
        .isEqualToIgnoringWhitespace(
            """
            [{"file": "my dir/é.sql", "line": 7, "column": 15, "endLine": 7, "endColumn": 19,
              "severity": "error", "condition": "PARSE_SYNTAX_ERROR", "sqlState": "42601", "parameters": {"error": "", "hint": ""},
              "message": "It is \\"wrong\\".", "suggestions": []}]
            """);
  }

  @Test
  void sarifHasAResultAndItsRule() throws IOException {
    assertThat(report(ReportFormat.SARIF, "SELECT oops"))
        .containsIgnoringWhitespaces(
            "\"version\": \"2.1.0\"",
            """
            "results": [{"ruleId": "PARSE_SYNTAX_ERROR", "level": "error",
              "message": {"text": "It is \\"wrong\\"."},
              "locations": [{"physicalLocation": {
                "artifactLocation": {"uri": "my%20dir/%C3%A9.sql"},
                "region": {"startLine": 7, "startColumn": 10, "endLine": 7, "endColumn": 14}}}],
            """,
            "\"rules\": [{\"id\": \"PARSE_SYNTAX_ERROR\"");
  }

  @Test
  void sarifStopsAtGitHubsLimitAndKeepsErrorsFirst() throws IOException {
    SourceStatement statement = new SourceStatement("a.sql", "oops", 1, 1);
    Problem note = Problem.of(statement, Fault.unsupported(Feature.QUERY_ON_FILES, Origin.NONE));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Report report = new SarifReport(out);
    for (int i = 0; i < 25_000; i++) {
      report.add(note);
    }
    report.add(new Unreadable("b.sql", new IOException("It is no text.")));
    report.finish(new Summary(1, 0, 25_000, 0, 0, 0, 1, Set.of()));

    List<String> lines = out.toString(StandardCharsets.UTF_8).lines().map(String::strip).toList();
    assertThat(Collections.frequency(lines, "\"level\": \"note\",")).isEqualTo(24_999);
    assertThat(Collections.frequency(lines, "\"level\": \"error\",")).isOne();
    assertThat(Collections.frequency(lines, "\"omittedResults\": 1")).isOne();
  }

  /** Reports the word "oops" in a statement that begins at line 7, column 3. */
  private static String report(ReportFormat format, String sql) throws IOException {
    Origin origin = new Origin(sql, sql.indexOf("oops"), sql.indexOf("oops") + 4);
    Fault fault = Fault.resolution(PARSE_SYNTAX_ERROR, origin, "", "It is \"wrong\".");
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Report report = format.open(new PrintStream(out, true, StandardCharsets.UTF_8), Palette.PLAIN);
    report.add(Problem.of(new SourceStatement("my dir/é.sql", sql, 7, 3), fault));
    if (format != ReportFormat.TEXT) {
      report.finish(new Summary(1, 1, 0, 1, 0, 0, 0, Set.of()));
    }
    return out.toString(StandardCharsets.UTF_8);
  }
}

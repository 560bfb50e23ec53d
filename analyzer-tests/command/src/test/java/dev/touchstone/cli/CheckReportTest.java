package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The summary of {@code check}, and its SARIF log as GitHub takes it. */
class CheckReportTest {
  private final Folder folder;

  CheckReportTest(@TempDir Path path) {
    folder = new Folder(path);
  }

  @Test
  void aDeclinedStatementIsNotCountedAsChecked() throws IOException {
    folder.write("a.sql", "SELECT 1; SELECT z; SET TIME ZONE LOCAL");
    String summary = "Checked 2 statements in 1 file: 1 error. Declined 1 statement.";

    assertThat(folder.check().out()).contains(summary);
    assertThat(folder.check("--format", "json").err()).contains(summary);
    assertThat(folder.report("sarif").at("/runs/0/properties/declinedStatements").asInt()).isOne();
  }

  @Test
  void aRuleHasAllItsTextsAndBracesAreDoubled() throws IOException {
    folder.write("a.sql", "SELECT `{0}`");

    JsonNode run = folder.report("sarif").at("/runs/0");

    assertThat(run.at("/results/0/message/text").asText()).contains("`{{0}}`");
    assertThat(List.of("shortDescription", "fullDescription", "help"))
        .map(key -> run.at("/tool/driver/rules/0/" + key + "/text").asText())
        .doesNotContain("");
  }

  @Test
  void fingerprintsDifferAndSurviveAnEditElsewhere() throws IOException {
    folder.write("a.sql", "SELECT y, z;\nSELECT y, z;");
    List<String> before = fingerprints();
    folder.write("a.sql", "SELECT 1;\n\n  SELECT y,  z;\nSELECT y, z;");

    assertThat(before).hasSize(4).doesNotHaveDuplicates().isEqualTo(fingerprints());
  }

  private List<String> fingerprints() throws IOException {
    return folder.report("sarif").findValuesAsText("primaryLocationLineHash");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "legacy.timeParserPolicy=LEGACY",
        "debug.maxToStringFields=99",
        "storeAssignmentPolicy=LEGACY",
        "notSparks=1"
      })
  void aSettingDoesNotStopTheChecking(String setting) throws IOException {
    folder.write(
        "a.sql", "CREATE TABLE t(a INT); SET spark.sql." + setting + "; SELECT nope FROM t");

    assertThat(folder.check().out()).contains("Checked 3 statements in 1 file: 1 error.");
  }

  @Test
  void aFolderOfMixedEncodingsNeedsNoOption() throws IOException {
    folder.write("a.sql", "CREATE TABLE t(`größe` INT)");
    Files.writeString(
        folder.path().resolve("b.sql"), "SELECT `größe` FROM t", Charset.forName("windows-1252"));

    assertThat(folder.check().out()).contains("0 errors", "1 guessed encoding", "b.sql (");
    assertThat(folder.check("--encoding", "windows-1252").out())
        .contains("0 errors")
        .doesNotContain("guessed");
  }
}

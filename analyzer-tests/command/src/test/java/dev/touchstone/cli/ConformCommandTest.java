package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConformCommandTest {
  private static final String SQLITE = "exec:python3 ../../examples/engines/sqlite_engine.py";
  @TempDir Path folder;

  private Invocation conform(String out, String... more) {
    return Invocation.of(
        Stream.concat(
                Stream.of(
                    "conform",
                    "--engine",
                    SQLITE,
                    "--only",
                    "/,int,ansi",
                    "--out",
                    folder.resolve(out).toString()),
                Stream.of(more))
            .toArray(String[]::new));
  }

  @Test
  void writesFindingsAndReportsAndThenFailsOnlyOnWhatIsNew() throws Exception {
    Invocation first = conform("first", "--export", "slt");
    Invocation again = conform("again", "--baseline", folder.resolve("first").toString());
    Path finding =
        Path.of(
            first
                .out()
                .lines()
                .filter(line -> line.startsWith("wrong value: (a / "))
                .findFirst()
                .orElseThrow()
                .replaceFirst(".*  ", ""));

    assertThat(first.status()).isEqualTo(1);
    assertThat(Invocation.of("diff", "--engine", SQLITE, finding.toString()).status()).isEqualTo(1);
    assertThat(folder.resolve("first/findings/slt")).isNotEmptyDirectory();
    assertThat(folder.resolve("first/report.html")).content().contains("\"status\":\"differs\"");
    assertThat(failuresIn("first")).isEqualTo(1);
    assertThat(again.status()).isZero();
    assertThat(failuresIn("again")).isZero();
  }

  private int failuresIn(String run) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(folder.resolve(run).resolve("junit.xml").toFile())
        .getElementsByTagName("failure")
        .getLength();
  }

  @Test
  void mergesShardsAndSaysIfOneIsMissing() {
    conform("a", "--shard", "1/2");
    conform("b", "--shard", "2/2");
    String all = folder.resolve("all").toString();

    assertThat(Invocation.of("merge", folder.resolve("a").toString(), "--out", all).out())
        .contains("Unfinished");
    Invocation merged =
        Invocation.of(
            "merge", folder.resolve("a").toString(), folder.resolve("b").toString(), "--out", all);
    assertThat(merged.status()).isEqualTo(1);
    assertThat(merged.out()).doesNotContain("Unfinished");
    assertThat(folder.resolve("all/findings")).isNotEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(strings = {"report.html", "results.json", "junit.xml", "checks.jsonl"})
  void replacesNoFileOfTheUsers(String name) throws IOException {
    Path mine = Files.writeString(folder.resolve(name), "mine\n");

    assertThat(conform(".").status()).isEqualTo(2);
    assertThat(mine).hasContent("mine\n");
  }

  @ParameterizedTest
  @CsvSource({
    "--without, no_such, no_such is none of those",
    "--for, soon, write a time",
    "--baseline, nowhere, no run of conform",
    "--confirm, --restart, needs an engine with a plug-in"
  })
  void namesAMistakeInItsOptions(String option, String value, String message) {
    Invocation run = conform("out", option, value);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }

  @Test
  void outOfTimeIsNeitherAPassNorAFailure() {
    assertThat(conform("out", "--for", "0s").status()).isEqualTo(3);
  }
}

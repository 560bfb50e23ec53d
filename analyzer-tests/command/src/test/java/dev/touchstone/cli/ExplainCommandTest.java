package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainCommandTest {
  private static final String EXAMPLE = "../../examples/scopes.sql";

  @TempDir Path folder;

  @Test
  void theExampleShowsTheThreeCentralRules() {
    Invocation run = Invocation.of("explain", EXAMPLE);
    assertThat(run.status()).isZero();
    assertThat(run.out())
        .contains(". ResolveCteRelations at 10:1", ". MergeWithCte", ". PullUpOuterAggregates");
  }

  @Test
  void aStepIsADiffUnderItsRule() {
    assertThat(Invocation.of("explain", "-e", "SELECT id FROM range(1)").out())
        .containsPattern("\\d\\. ResolveColumns at 1:8\n  - 'id\n  \\+ id#\\d+L\n");
  }

  @Test
  void atShowsTheDefinitionAndAllThatItShadows() {
    assertThat(
            Invocation.of("explain", EXAMPLE, "--at", "13:22")
                .out()
                .lines()
                .filter(line -> line.startsWith(EXAMPLE)))
        .containsExactly(
            EXAMPLE + ":13:22: orders is the CTE orders.",
            EXAMPLE + ":12:8: It comes from here.",
            EXAMPLE + ":10:6: It shadows the CTE orders.",
            EXAMPLE + ":5:1: It shadows the table spark_catalog.default.orders.");
  }

  @Test
  void placesAfterAVariableAreThoseOfTheFile() {
    String sql = "SELECT ${n}, id FROM range(1)";
    assertThat(Invocation.of("explain", "--var", "n=1234567890", "-e", sql).out())
        .contains(". ResolveColumns at 1:14");
    assertThat(Invocation.of("explain", "--var", "n=1234567890", "-e", sql, "--at", "1:14").out())
        .startsWith("<-e>:1:14: id is the column id");
  }

  @Test
  void atAPlaceWithoutANameIsRefused() {
    Invocation run = Invocation.of("explain", EXAMPLE, "--at", "13:3");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("13:3: no use of a column");
    assertThat(Invocation.of("explain", EXAMPLE, "--at", "13").err()).contains("LINE:COLUMN");
  }

  @Test
  void thePageHoldsNoMarkupFromTheScript() throws IOException {
    Path page = folder.resolve("page.html");
    Invocation run =
        Invocation.of("explain", "--html", page.toString(), "-e", "SELECT '</script><b>'");
    assertThat(run.status()).isZero();
    assertThat(Files.readString(page))
        .contains("\\u003c/script>\\u003cb>")
        .doesNotContain("<b>", "http://", "https://");
  }

  @Test
  void thePageNeverOverwritesItsInput() throws IOException {
    Path file = Files.writeString(folder.resolve("q.sql"), "SELECT 1");
    String sameFile = folder.resolve("./q.sql").toString();
    assertThat(Invocation.of("explain", file.toString(), "--html", sameFile).status()).isEqualTo(2);
    assertThat(file).hasContent("SELECT 1");
  }
}

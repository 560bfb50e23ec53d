package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The project file, {@code init}, and the ways to adopt {@code check} in old code. */
class ProjectFileTest {
  private final Folder folder;

  ProjectFileTest(@TempDir Path path) {
    folder = new Folder(path);
  }

  @Test
  void initListsWhatIsNeverDefinedButNoTypoAndOverwritesNothing() throws IOException {
    folder.write(
        "a.sql",
        "CREATE TABLE orders (a INT);\nSELECT tidy(x) FROM raw.events WHERE ${day};\nSELECT coalese(1) FROM ordres");

    assertThat(init().status()).isZero();
    String text = Files.readString(folder.path().resolve("touchstone.toml"));
    assertThat(text).contains("\"raw.events\"", "\"tidy\"", "# day = ");
    assertThat(folder.marked()).containsExactly("coalese(1)", "ordres");
    assertThat(init().status()).isEqualTo(2);
    assertThat(folder.path().resolve("touchstone.toml")).hasContent(text);
  }

  @Test
  void initTakesTheTablesOfVariablesFromUsageComments() throws IOException {
    folder.write("t.hql", "CREATE TABLE events (a INT)");
    folder.write(
        "job.hql", "-- spark-sql -f job.hql -d source=raw.events\nSELECT a FROM ${source}");
    init();
    folder.replace("t.hql", "(a", "(b");

    assertThat(folder.problems()).containsExactly("job.hql:2 UNRESOLVED_COLUMN");
  }

  @Test
  void theFileIsFoundAboveAPathAndOptionsOverrideIt() throws IOException {
    folder.write(
        "touchstone.toml",
        """
      version = 1
      exclude = ["old/"]
      variables.column = "a"
      [folders.jobs]
      database = "d"
      variables.column = "b"
      """);
    folder.write("t.sql", "CREATE TABLE d.t (a INT); SELECT ${column}, z FROM d.t");
    folder.write("old/t.sql", "nonsense");
    folder.write("jobs/j.sql", "SELECT ${column} FROM t");
    Folder jobs = new Folder(folder.path().resolve("jobs"));

    assertThat(folder.marked()).containsExactly("${column}", "z");
    assertThat(jobs.problems()).containsExactly("j.sql:1 UNRESOLVED_COLUMN");
    assertThat(jobs.problems("--var", "column=a")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "exlude = [] | Did you mean exclude?", "version = '3.5' | write spark = ",
            "version = 2 | newer Touchstone", "spark = '2.4' | It knows 3.5",
        "platform = 'trino' | databricks", "paths = ['gone'] | no file or folder",
            "paths = 'a' | list of strings", "severities.X = 'off' | warning or ignore",
        "conf.spark.sql.ansi.enabled = 'maybe' | maybe", "folders.a.paths = [] | no key",
            "encoding = | not valid TOML"
      })
  void aWrongKeyOrValueIsNamedWithItsLine(String line, String message) throws IOException {
    folder.write("touchstone.toml", "# Settings\n" + line);
    Invocation run = folder.check();

    assertThat(run.err()).contains("touchstone.toml:2", message);
    assertThat(run.status()).isEqualTo(2);
  }

  @Test
  void aProjectIsHeldToThePlatformThatItNames() throws IOException {
    folder.write("a.sql", "CREATE TABLE t (a INT) USING delta;\nOPTIMIZE t");
    assertThat(folder.problems()).isEmpty();

    folder.write("touchstone.toml", "platform = 'hive'");
    assertThat(folder.problems()).contains("a.sql:1 DATA_SOURCE_NOT_FOUND");
    assertThat(folder.problems("--platform", "delta")).isEmpty();
  }

  @Test
  void aWarningDoesNotFail() throws IOException {
    folder.write(
        "touchstone.toml",
        "[severities]\nUNRESOLVED_COLUMN = 'warning'\nUNRESOLVED_ROUTINE = 'ignore'");
    folder.write("a.sql", "SELECT z, f()");

    assertThat(folder.check().out()).contains(": warning: ", "0 errors, 1 warning. Ignored 1");
    assertThat(folder.check().status()).isZero();
  }

  @Test
  void aCommentIgnoresOnlyItsConditionAndItsLineOrStatement() throws IOException {
    folder.write(
        "a.sql",
        """
      SELECT z1, f() -- touchstone: ignore UNRESOLVED_COLUMN until the next release
        , z2;
      -- touchstone: ignore UNRESOLVED_COLUMN
      SELECT 1,
        z3;
      SELECT z4
      """);
    folder.write("b.sql", "SELECT z5\n-- touchstone: ignore-file");

    assertThat(folder.marked()).containsExactly("f()", "z2", "z4");
  }

  @Test
  void aBaselineSurvivesMovedLinesAndFailsWhatIsNew() throws IOException {
    String baseline = folder.path().resolve("known").toString();
    folder.write("a.sql", "SELECT z;");
    assertThat(folder.check("--baseline", baseline, "--write-baseline").status()).isZero();
    folder.write("a.sql", "SELECT 1;\n  SELECT  z;\nSELECT z;\nSELECT y;");

    assertThat(folder.problems("--baseline", baseline))
        .containsExactly("a.sql:3 UNRESOLVED_COLUMN", "a.sql:4 UNRESOLVED_COLUMN");
  }

  @Test
  void aFileThatIsNoBaselineIsNotOverwritten() throws IOException {
    String file = folder.write("a.sql", "SELECT z");

    assertThat(folder.check("--baseline", file, "--write-baseline").err())
        .contains("not a baseline");
    assertThat(Path.of(file)).hasContent("SELECT z");
  }

  @Test
  void standardInputGetsAnnotationsInWhichTextStaysText() {
    assertThat(
            Invocation.withInput("SELECT `100%\n::error::x`", "check", "-", "--format", "github")
                .out())
        .startsWith("::error file=<stdin>,line=1,endLine=2,title=UNRESOLVED_COLUMN")
        .contains("100%25")
        .hasLineCount(1);
  }

  private Invocation init() {
    return Invocation.of("init", folder.path().toString());
  }
}

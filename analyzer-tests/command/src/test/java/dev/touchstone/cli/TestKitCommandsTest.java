package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.compare.Difference;
import dev.touchstone.compare.Trial;
import dev.touchstone.fuzz.Finding;
import dev.touchstone.transcript.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestKitCommandsTest {
  private static final String SQLITE = "exec:python3 ../../examples/engines/sqlite_engine.py";
  private static final String SCRIPT = "../../examples/engines/script.sql";

  @TempDir Path folder;

  @Test
  void diffShowsBothAnswersUnlessTheDifferenceIsKnown() {
    Invocation plain = Invocation.of("diff", SCRIPT, "--engine", SQLITE);
    Invocation knowing =
        Invocation.of(
            "diff", SCRIPT, "--engine", SQLITE, "--known", "../../examples/engines/sqlite.known");

    assertThat(plain.status()).isEqualTo(1);
    assertThat(plain.out())
        .contains("row: 1 | 4.5", "row: 1 | 4\n", "7 statements: 6 agree, 1 differ");
    assertThat(knowing.status()).isZero();
    assertThat(knowing.out()).contains("Known 1: SQLite divides").doesNotContain("row:");
  }

  @Test
  void diffReportsStaleEntriesAndCountsWhatItSkips() {
    Invocation run =
        Invocation.of(
            "diff",
            "-e",
            "SELECT nvl2(1, 2, 3)",
            "--engine",
            SQLITE,
            "--known",
            "../../examples/engines/sqlite.known");

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.out()).contains("1 skipped", "sqlite.known:3 matched nothing");
  }

  @Test
  void reducePrintsAScriptThatStillDiffers() {
    Invocation reduced = Invocation.of("reduce", SCRIPT, "--engine", SQLITE);

    assertThat(reduced.out().lines().filter(line -> !line.startsWith("--")))
        .containsExactly("SELECT 1 / 2;");
    assertThat(Invocation.withInput(reduced.out(), "diff", "--engine", SQLITE).status())
        .isEqualTo(1);
  }

  @Test
  void fuzzWritesFindingsThatDiffReproduces() throws IOException {
    Invocation run =
        Invocation.of("fuzz", "--engine", SQLITE, "--count", "60", "--out", folder.toString());

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("Rules that fired", "ResolveCteRelations");
    try (Stream<Path> findings = Files.list(folder)) {
      Path finding = findings.sorted().findFirst().orElseThrow();
      String cause = Files.readAllLines(finding).get(0);
      assertThat(Invocation.of("diff", finding.toString(), "--engine", SQLITE).out())
          .contains(cause);
    }
  }

  @Test
  void fuzzRefusesAnUnwritableFolderBeforeItStartsTheEngine() throws IOException {
    Path belowAFile = Files.createFile(folder.resolve("file")).resolve("findings");

    Invocation run = Invocation.of("fuzz", "--engine", "exec:false", "--out=" + belowAFile);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("--out must be a folder that can be written to");
  }

  @Test
  void bothSidesGetACatalogsTablesAsPlainOnesWithTheirRows() throws IOException {
    Path catalog =
        Files.writeString(
            folder.resolve("catalog.sql"),
            """
            CREATE TABLE t(a INT, b INT DEFAULT 2) USING delta LOCATION '/lake/t';
            INSERT INTO t(a) VALUES (7);
            CREATE OR REPLACE TABLE u USING iceberg AS SELECT a, b FROM t;
            """);

    Invocation run =
        Invocation.of(
            "diff", "-e", "SELECT a / b FROM u", "--engine", SQLITE, "--catalog=" + catalog);

    assertThat(run.out()).contains("row: 3.5\n", "row: 3\n");
  }

  @Test
  void aCatalogsTableKeepsItsDatabaseAndItsPartitions() throws IOException {
    Path catalog =
        Files.writeString(
            folder.resolve("catalog.sql"),
            """
            CREATE TABLE sales.t(`a b` STRUCT<c: CHAR(2)>) PARTITIONED BY (p INT) STORED AS orc;
            INSERT INTO sales.t PARTITION (p = 1) VALUES (NULL);
            """);

    Invocation run =
        Invocation.of("diff", "-e", "TABLE sales.t", "--engine=touchstone", "--catalog=" + catalog);

    assertThat(run.out()).contains("schema 1, plan 1, rows 1");
  }

  @Test
  void aRunThatComparedNothingDoesNotSucceed() throws IOException {
    String empty = Files.createFile(folder.resolve("empty.sql")).toString();

    assertThat(
            List.of(
                Invocation.of("diff", empty, "--engine=touchstone"),
                Invocation.of("reduce", empty, "--engine=touchstone"),
                Invocation.of(
                    "fuzz",
                    "--engine=exec:false",
                    "--count=500",
                    "--shard=8/8",
                    "--out=" + folder)))
        .allSatisfy(
            run -> {
              assertThat(run.status()).isEqualTo(3);
              assertThat(run.out()).contains("Nothing was compared.");
            });
  }

  @Test
  void diffGivesEachFileItsOwnSession() throws IOException {
    String table = "CREATE TABLE t(%s INT) USING parquet; INSERT INTO t VALUES (1);";
    Path a = Files.writeString(folder.resolve("a.sql"), table.formatted("a"));
    Path b =
        Files.writeString(folder.resolve("b.sql"), table.formatted("b") + "SELECT b / 2 FROM t");

    Invocation run = Invocation.of("diff", a.toString(), b.toString(), "--engine", SQLITE);

    assertThat(run.out()).contains("row: 0.5", "5 statements: 4 agree, 1 differ");
  }

  @Test
  void aTableOfAnotherFileIsNoAgreement() throws IOException {
    String a = Files.writeString(folder.resolve("a.sql"), "CREATE VIEW v AS SELECT 1").toString();
    String b = Files.writeString(folder.resolve("b.sql"), "TABLE v").toString();

    Invocation apart = Invocation.of("diff", a, b, "--engine=touchstone");

    assertThat(apart.status()).isEqualTo(3);
    assertThat(apart.out()).contains("--catalog would share");
    assertThat(Invocation.of("diff", b, b, "--catalog", a, "--engine=touchstone").out())
        .contains("rows 2");
    assertThat(Invocation.of("diff", a, "-e", "TABLE v", "--engine=touchstone").out())
        .contains("rows 1");
  }

  @Test
  void aFindingTakesNoNameThatIsInUse() throws IOException {
    Answer answer = new Answer.Accepted();
    Finding finding =
        new Finding(1, new Difference(new Trial(List.of(), "SELECT 1"), "c", answer, answer));
    Path mine = Files.writeString(folder.resolve("seed1-query1-c.sql"), "mine");
    Files.createSymbolicLink(folder.resolve("seed1-query1-c-2.sql"), folder.resolve("elsewhere"));
    Files.createDirectory(folder.resolve("seed1-query1-c-3.sql"));

    assertThat(finding.writeTo(folder, 1)).hasFileName("seed1-query1-c-4.sql");
    assertThat(finding.writeTo(folder, 1)).hasFileName("seed1-query1-c-4.sql");
    assertThat(mine).hasContent("mine");
    assertThat(folder.resolve("elsewhere")).doesNotExist();
  }

  @Test
  void aSettingMayHoldAnyCharacter() {
    Invocation run =
        Invocation.of("diff", "-e", "SELECT 1", "--engine=touchstone", "--conf", "my-key=a;b");

    assertThat(run.status()).as(run.err()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "fuzz --engine nothing, Unknown engine",
    "fuzz --engine touchstone --shard 3/2, with I from 1 to N",
    "fuzz --engine touchstone --jobs 0, --jobs must be at least 1",
    "fuzz --engine touchstone --count 0, --count must be at least 1",
    "fuzz --engine touchstone --timeout 0, --timeout must be at least 1",
    "fuzz --engine touchstone --conf spark.sql.ansi.enabled=7, --conf spark.sql.ansi.enabled:",
    "fuzz --engine touchstone --compare colour, --compare",
    "fuzz --engine touchstone --known missing.known, missing.known: there is no such file",
    "fuzz --engine jdbc:duckdb: --driver missing.jar, missing.jar is not a file"
  })
  void wrongUsageIsNamed(String arguments, String message) {
    List<String> words = new ArrayList<>(List.of(arguments.split(" ", -1)));
    words.add("--out=" + folder);

    Invocation run = Invocation.of(words.toArray(String[]::new));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message).doesNotContain("internal error");
  }
}

package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which files {@code check} reads, and what it says of those that it cannot. */
class CheckedFilesTest {
  private final Folder folder;

  CheckedFilesTest(@TempDir Path path) {
    folder = new Folder(path);
  }

  @ParameterizedTest
  @ValueSource(strings = {"no repository", "a repository", "one that git refuses"})
  void whatGitIgnoresHidesNoMistake(String kind) throws Exception {
    if (kind.equals("a repository")) {
      git("init", "-q");
    } else if (kind.equals("one that git refuses")) {
      folder.write(".git", "gitdir: nowhere");
    }
    folder.write(".gitignore", "\uFEFFtarget/\r\n*.tmp.sql\r\n/top.sql\r\n");
    folder.write("sql/.gitignore", "!kept.tmp.sql\n");
    folder.write("target/t.sql", "CREATE OR REPLACE TABLE t(old INT)");
    folder.write("sql/t.sql", "CREATE TABLE t(a INT);");
    for (String file : List.of("top.sql", "sql/top.sql", "sql/a.tmp.sql", "sql/kept.tmp.sql")) {
      folder.write(file, "SELECT old FROM t");
    }

    assertThat(folder.problems())
        .containsExactly("sql/kept.tmp.sql:1 UNRESOLVED_COLUMN", "sql/top.sql:1 UNRESOLVED_COLUMN");
  }

  @Test
  void aTrackedFileIsReadInSpiteOfAPattern() throws Exception {
    git("init", "-q");
    folder.write(".gitignore", "*.sql");
    folder.write("a/tracked.sql", "SELECT z");
    folder.write("a/untracked.sql", "SELECT z");
    git("add", "-f", "a/tracked.sql");

    assertThat(folder.problems()).containsExactly("a/tracked.sql:1 UNRESOLVED_COLUMN");
  }

  @Test
  void anIgnoredFolderIsReadWhenItIsNamed() throws Exception {
    git("init", "-q");
    folder.write(".gitignore", "target/");
    folder.write("target/compiled/model/a.sql", "SELECT z");

    for (String name : List.of("target", "target/compiled")) {
      assertThat(new Folder(folder.path().resolve(name)).problems()).hasSize(1);
    }
  }

  @Test
  void aNamedFolderThatHoldsOnlyIgnoredFilesHasNothingToCheck() throws Exception {
    git("init", "-q");
    folder.write(".gitignore", "target/");
    folder.write("module/target/a.sql", "SELECT 1");

    assertThat(new Folder(folder.path().resolve("module")).check().status()).isEqualTo(2);
  }

  @Test
  void anUnreadableFileIsInEveryReport() throws IOException {
    folder.write("a.sql", "PK\3\4\0\0\0");
    folder.write("b.sql", "SELECT z");

    assertThat(folder.problems())
        .containsExactly("a.sql:1 UNREADABLE_INPUT", "b.sql:1 UNRESOLVED_COLUMN");
    assertThat(folder.report("sarif").findValuesAsText("ruleId")).contains("UNREADABLE_INPUT");
    assertThat(folder.check("--format", "sarif").status()).isEqualTo(2);
  }

  /** A path that is too long stops even a user whom no permission does. */
  @Test
  void anUnreadableSubfolderStopsNoReport() throws IOException {
    folder.write("z.sql", "SELECT z");
    String half = ("d".repeat(200) + "/").repeat(12);
    Path lower = folder.path().resolve("lower");
    Files.createDirectories(lower.resolve(half));
    Path moved = Files.createDirectories(folder.path().resolve(half)).resolve("lower");
    Files.move(lower, moved);
    try {
      assertThat(folder.problems())
          .map(problem -> problem.replaceFirst(".* ", ""))
          .containsExactly("UNREADABLE_INPUT", "UNRESOLVED_COLUMN");
      assertThat(folder.report("sarif").findValuesAsText("ruleId")).hasSize(2);
    } finally {
      Files.move(moved, lower);
    }
  }

  @Test
  void aJsonSchemaKeepsANestedChar() throws IOException {
    String schema =
        folder.write(
            "t.json",
            """
            {"type": "struct", "fields": [{"name": "a", "nullable": true,
              "type": {"type": "array", "elementType": "string", "containsNull": true},
              "metadata": {"__CHAR_VARCHAR_TYPE_STRING": "array<char(3)>"}}]}
            """);

    assertThat(Invocation.of("analyze", "--catalog", schema, "-e", "TABLE t"))
        .isEqualTo(analysisOfTable("a ARRAY<CHAR(3)>"));
  }

  @Test
  void aJsonSchemaKeepsACollation() throws IOException {
    String schema =
        folder.write(
            "t.json",
            """
            {"type": "struct", "fields": [{"name": "a", "nullable": true,
              "type": {"type": "array", "elementType": "string", "containsNull": true},
              "metadata": {"__COLLATIONS": {"a.element": "spark.UTF8_LCASE"}}}]}
            """);

    Invocation run = Invocation.of("analyze", "--catalog", schema, "-e", "TABLE t");

    assertThat(run).isEqualTo(analysisOfTable("a ARRAY<STRING COLLATE UTF8_LCASE>"));
    assertThat(run).isNotEqualTo(analysisOfTable("a ARRAY<STRING>"));
  }

  private Invocation analysisOfTable(String columns) throws IOException {
    String ddl = folder.write("t.sql", "CREATE TABLE t(" + columns + ")");
    return Invocation.of("analyze", "--catalog", ddl, "-e", "TABLE t");
  }

  private void git(String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of("git"));
    command.addAll(List.of(arguments));
    ProcessBuilder git = new ProcessBuilder(command).directory(folder.path().toFile());
    // Under a hook, these would lead git to the hook's repository.
    git.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
    assertThat(git.start().waitFor()).isZero();
  }
}

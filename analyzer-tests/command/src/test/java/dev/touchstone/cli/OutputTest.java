package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.cli.common.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a command writes harms no file, shows no secret, and is not lost in silence. */
class OutputTest {
  private static final String SECRETS =
      """
      CREATE TABLE a(a INT) USING jdbc OPTIONS (url 'jdbc:x://h/d?password=hunter1') oops;
      CREATE TABLE b(a INT) USING parquet OPTIONS (password 'hunter2', PWD = 'hunter3');
      ALTER TABLE nope SET TBLPROPERTIES ('my.token' = 'hunter4');
      SET fs.s3a.secret.key=hunter5;
      SELECT ${fs.s3a.secret.key} FROM b;
      SELECT length('${password}'), length('jdbc:mysql://me:hunter6@h/d') FROM b;
      CREATE VIEW v AS SELECT length('${fs.s3a.secret.key}') AS n FROM b;
      TABLE v;
      SET spark.sql.ansi.enabled=jdbc:oracle:thin:me/hunter7@h;
      """;

  private final Folder folder;

  OutputTest(@TempDir Path path) {
    folder = new Folder(path);
  }

  @Test
  void aPageReplacesNoOtherKindOfFile() throws IOException {
    String script = folder.write("b.sql", "SELECT 1");
    String catalog = folder.write("catalog.sql", "CREATE TABLE t(a INT)");
    String other = folder.write("a.sql", "SELECT 2");
    String site = folder.write("index.html", "<!DOCTYPE html><title>Mine</title>");
    Path link = Files.createSymbolicLink(folder.path().resolve("link.html"), Path.of(other));

    for (String file : List.of(catalog, other, site, link.toString())) {
      String before = Files.readString(Path.of(file));
      Invocation run = Invocation.of("explain", "--catalog", catalog, "--html", file, script);

      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).contains(file);
      assertThat(Path.of(file)).hasContent(before);
    }
  }

  @Test
  void aPageReplacesAnEmptyFileAndAnEarlierPage() throws IOException {
    String page = folder.write("page.html", "");

    for (String sql : List.of("SELECT 111", "SELECT 222")) {
      assertThat(Invocation.of("explain", "--html", page, "-e", sql).status()).isZero();
      assertThat(Path.of(page)).content().contains(sql);
    }
    assertThat(folder.path().toFile().list()).containsExactly("page.html");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "analyze FILE",
        "analyze FILE --format jsonl",
        "run FILE",
        "check FILE",
        "check FILE --format json",
        "check FILE --format sarif",
        "lineage FILE",
        "lineage FILE --format json",
        "lineage FILE --format openlineage",
        "lineage FILE --format dot",
        "explain FILE",
        "explain FILE --at 6:8",
        "analyze --conf spark.sql.ansi.enabled=jdbc:x://me:hunter8@h",
        "completion --conf my.secret=hunter9"
      })
  void noSecretIsShown(String command) throws IOException {
    Invocation run = Invocation.of(arguments(command + " --var password=hunter0", SECRETS));

    assertThat(run.out() + run.err()).contains("*****").doesNotContain("hunter");
  }

  @Test
  void aPageShowsNoSecret() throws IOException {
    Path page = folder.path().resolve("page.html");
    String script = folder.write("a.sql", SECRETS);

    Invocation.of("explain", script, "--var", "password=hunter0", "--html", page.toString());

    assertThat(page).content().contains("(password '*******'").doesNotContain("hunter");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "analyze FILE",
        "run FILE",
        "check FILE",
        "lineage FILE --format dot",
        "explain FILE --at 1:8",
        "generate",
        "diff FILE --engine ENGINE",
        "fuzz --count 1 --engine ENGINE --out FOLDER",
        "completion",
        "--help"
      })
  void aFullDiskIsNoSuccess(String command) throws IOException {
    String[] arguments = arguments(command, "SELECT a FROM (SELECT 1 AS a) t");
    OutputStream full =
        new OutputStream() {
          @Override
          public void write(int unused) throws IOException {
            throw new IOException("No space left on device");
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            InputStream.nullInputStream(),
            new PrintStream(full, false, StandardCharsets.UTF_8),
            new PrintStream(err, true, StandardCharsets.UTF_8),
            false);

    assertThat(LargeStack.call(() -> Commands.execute(terminal, arguments))).isEqualTo(2);
    assertThat(err.toString(StandardCharsets.UTF_8)).containsOnlyOnce("output is closed or full");
  }

  private String[] arguments(String command, String sql) throws IOException {
    Map<String, String> words =
        Map.of(
            "FILE", folder.write("a.sql", sql),
            "FOLDER", folder.path().toString(),
            "ENGINE", "exec:python3 ../../examples/engines/sqlite_engine.py");
    return Stream.of(command.split(" ", -1))
        .map(word -> words.getOrDefault(word, word))
        .toArray(String[]::new);
  }
}

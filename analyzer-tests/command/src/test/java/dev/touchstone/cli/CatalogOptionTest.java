package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code --catalog} and {@code --udf} give a command to start with. */
class CatalogOptionTest {
  @TempDir Path folder;

  @Test
  void aCatalogLoadsInAnyOrderFromDdlAndJson() throws IOException {
    write("ddl.sql", "CREATE VIEW v AS SELECT * FROM d.t, u; CREATE TABLE u(b INT) USING delta");
    write(
        "schemas.json",
        """
        {"d.t": {"type": "struct", "fields": [{"name": "a`; --", "type":
          {"type": "map", "keyType": "string", "valueType": "decimal(5,2)"}}]}}""");

    Invocation run = Invocation.of("analyze", "--catalog", folder.toString(), "-e", "TABLE v");

    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("a`; -- map<string,decimal(5,2)>, b int");
  }

  @Test
  void thePipeIsStrictOnceItsCatalogIsLoaded() throws IOException {
    write("ddl.sql", "CREATE TABLE lake.d.t(a INT) USING delta");
    String requests =
        """
        {"script": "s", "sql": "TABLE lake.d.t"}
        {"script": "s", "sql": "CREATE TABLE u(a INT) USING delta"}
        """;

    assertThat(Invocation.withInput(requests, "pipe", "--catalog", folder.toString()).out())
        .contains("Relation lake.d.t[a#0] delta", "DATA_SOURCE_NOT_FOUND");
  }

  @Test
  void aMistakeInACatalogStopsTheCommand() throws IOException {
    write("ddl.sql", "\nCREATE VIEW v AS SELECT z");
    write("t.json", "{\"type\": \"struct\", \"fields\": [{\"name\": \"a\"}]}");

    assertThat(
            Invocation.of(
                    "analyze", "--catalog", folder.resolve("ddl.sql").toString(), "-e", "SELECT 1")
                .err())
        .contains("ddl.sql:2:25", "UNRESOLVED_COLUMN");
    assertThat(
            Invocation.of(
                    "analyze", "--catalog", folder.resolve("t.json").toString(), "-e", "SELECT 1")
                .err())
        .contains("t.json", "\"type\"");
  }

  @Test
  void aMistakeInAQueryOfTheCatalogStopsNothing() throws IOException {
    write("ddl.sql", "CREATE TABLE t(a INT); SELECT z FROM t; SELECT :n");
    assertThat(withCatalog("analyze", "-e", "TABLE t").status()).isZero();

    write("typo.sql", "CREAT TABLE u(a INT)");
    assertThat(withCatalog("analyze", "-e", "TABLE t").err()).contains("typo.sql:1:1");
  }

  @Test
  void aFileOfTheCatalogCanBeTheInput() throws IOException {
    write("tables.sql", "CREATE TABLE t(a INT) USING delta");
    write(
        "job.sql",
        "ALTER TABLE t ADD COLUMN b INT; CREATE TABLE u AS SELECT b FROM t;\nCREATE VIEW v AS SELECT z");

    Invocation run = withCatalog("lineage", folder.resolve("./job.sql").toString());

    assertThat(run.out()).contains("<= spark_catalog.default.t.b");
    assertThat(run.err()).containsOnlyOnce("error: ").contains("job.sql:2:25");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void aDeclaredFunctionLeavesTheSessionStrict() {
    String script = "SELECT f(); CREATE TABLE t(a INT) USING delta";

    assertThat(Invocation.of("analyze", "--udf", "f() RETURNS INT", "-e", script).out())
        .contains("schema: f() int", "DATA_SOURCE_NOT_FOUND");
  }

  private Invocation withCatalog(String command, String... arguments) {
    return Invocation.of(
        Stream.concat(Stream.of(command, "--catalog", folder.toString()), Stream.of(arguments))
            .toArray(String[]::new));
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }
}

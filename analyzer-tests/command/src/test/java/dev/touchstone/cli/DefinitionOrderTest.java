package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which definition a statement sees, where files and a catalog offer several. */
class DefinitionOrderTest {
  private static final String TABLE_AND_VIEW =
      "CREATE TABLE t(a INT, b INT) USING delta;\nCREATE VIEW v AS SELECT b + 1 AS c FROM t;";

  private final Folder folder;
  private final Folder catalog;

  DefinitionOrderTest(@TempDir Path project, @TempDir Path other) {
    folder = new Folder(project);
    catalog = new Folder(other);
  }

  @ParameterizedTest
  @ValueSource(strings = {"TABLE IF NOT EXISTS t(b INT)", "TABLE IF NOT EXISTS t AS SELECT 1 AS b"})
  void ifNotExistsKeepsTheTableOfTheCatalog(String definition) throws IOException {
    String existing = catalog.write("t.sql", "CREATE TABLE t(a INT)");
    folder.write("a.sql", "CREATE " + definition + ";\nSELECT a FROM t;\nSELECT b FROM t");
    folder.write("b.sql", "SELECT a FROM t");

    assertThat(folder.problems("--catalog", existing)).containsExactly("a.sql:3 UNRESOLVED_COLUMN");
  }

  @Test
  void ifNotExistsKeepsTheTableOfAnotherFile() throws IOException {
    folder.write("a.sql", "CREATE TABLE IF NOT EXISTS t(a INT)");
    folder.write("b.sql", "CREATE TABLE t(a INT, b INT)");
    folder.write("c.sql", "SELECT b FROM t");

    assertThat(folder.problems()).isEmpty();
  }

  @Test
  void migrationsRunInTheOrderOfTheirNumbers() throws IOException {
    String first = folder.write("V1__a.sql", "CREATE TABLE t(a INT) USING delta");
    String second = folder.write("V2__b.sql", "ALTER TABLE t RENAME COLUMN a TO b");
    String third = folder.write("V2_1__c.sql", "INSERT INTO t (b) VALUES (1)");
    String last = folder.write("V10__d.sql", "ALTER TABLE t RENAME COLUMN b TO c");
    folder.write("query.sql", "SELECT c FROM t;\nSELECT b FROM t");

    assertThat(folder.problems()).containsExactly("query.sql:2 UNRESOLVED_COLUMN");
    assertThat(Invocation.of("check", last, first, third, second).status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"DROP TABLE t", "ALTER TABLE t RENAME TO u"})
  void aMigrationMissesWhatAnEarlierOneTookAway(String removal) throws IOException {
    folder.write("V1__a.sql", "CREATE TABLE t(a INT)");
    folder.write("V2__b.sql", "INSERT INTO t VALUES (1)");
    folder.write("V3__c.sql", removal);
    folder.write("V10__d.sql", "INSERT INTO t VALUES (1)");
    folder.write("V11__e.sql", "CREATE TABLE t(b INT)");
    folder.write("V12__f.sql", "SELECT b FROM t");

    assertThat(folder.problems()).containsExactly("V10__d.sql:1 TABLE_OR_VIEW_NOT_FOUND");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ALTER TABLE t DROP COLUMN b",
        "ALTER TABLE t RENAME COLUMN b TO z",
        "CREATE OR REPLACE TABLE t(a INT) USING delta"
      })
  void aChangeThatBreaksAViewIsReported(String change) throws IOException {
    folder.write("b.sql", "ALTER TABLE t ADD COLUMN x INT;\n" + change);
    assertThat(folder.problems("--catalog", catalog.write("a.sql", TABLE_AND_VIEW)))
        .containsExactly("b.sql:2 UNRESOLVED_COLUMN");

    folder.write("a.sql", TABLE_AND_VIEW);
    assertThat(folder.problems()).containsExactly("b.sql:2 UNRESOLVED_COLUMN");
    assertThat(folder.check().out()).contains("This breaks the view spark_catalog.default.v.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"DROP VIEW v", "CREATE OR REPLACE VIEW v AS SELECT a FROM t"})
  void aViewThatIsMendedOrDroppedIsNotBroken(String mend) throws IOException {
    folder.write("V1.sql", TABLE_AND_VIEW);
    folder.write("V2.sql", "ALTER TABLE t DROP COLUMN b;\n" + mend);

    assertThat(folder.problems()).isEmpty();
  }

  @Test
  void lineageKeepsTheDatabaseAndSettingsOfAFileToItself() throws IOException {
    String first =
        folder.write(
            "a.sql",
            """
            CREATE DATABASE d; CREATE TABLE t(a INT); CREATE TABLE d.t(a INT);
            USE d; SET spark.sql.caseSensitive=true; CREATE TEMP VIEW t AS SELECT 1 AS a
            """);
    String second = folder.write("b.sql", "SELECT A FROM t");

    assertThat(Invocation.of("lineage", first, second).out())
        .endsWith("  <= spark_catalog.default.t.a (identity)\n\n");
  }
}

package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Scripts that name a real folder leave it as it was. */
class UsersFilesTest {
  @TempDir Path work;
  @TempDir Path sales;

  @BeforeEach
  void fillFolder() throws IOException {
    Files.writeString(sales.resolve("orders.csv"), "7\n");
  }

  @AfterEach
  void folderIsUnchanged() {
    assertThat(sales.toFile().list()).containsExactly("orders.csv");
    assertThat(sales.resolve("orders.csv")).hasContent("7\n");
  }

  @Test
  @Tag("spark")
  void aCatalogsDatabaseIsMadeWithoutItsLocation() throws IOException {
    Path catalog =
        script(
            """
            CREATE DATABASE sales LOCATION 'FOLDER';
            ALTER DATABASE sales SET LOCATION 'FOLDER';
            CREATE TABLE sales.t(a INT) USING csv;
            """);

    Invocation run =
        Invocation.of(
            "fuzz",
            "--engine=spark",
            "--count=101",
            "--compare=verdict",
            "--catalog=" + catalog,
            "--out=" + work);

    assertThat(run.out()).contains("verdict ").doesNotContain("set-up");
  }

  @Test
  @Tag("spark")
  void aScriptThatMovesADatabaseAndDropsItIsSkippedThere() throws IOException {
    Path script =
        script(
            """
            CREATE DATABASE sales;
            ALTER DATABASE sales SET LOCATION 'FOLDER';
            DROP DATABASE sales CASCADE;
            CREATE DATABASE other LOCATION 'FOLDER';
            DROP DATABASE other CASCADE;
            """);

    Invocation run = Invocation.of("diff", script.toString(), "--engine=spark");

    assertThat(run.out()).contains("2 agree", "3 skipped", "not sent, as it holds a location");
    assertThat(run.status()).isNotZero();
  }

  @Test
  void nothingAgreesAfterASetUpThatWasWithheld() {
    Invocation run =
        Invocation.of(
            "diff",
            "-e",
            "SELECT 1",
            "--conf=my.folder=" + sales,
            "--engine=exec:while read -r line; do echo '{\"rows\": [[\"1\"]]}'; done");

    assertThat(run.out()).contains("a set-up that is not sent");
    assertThat(run.status()).isNotZero();
  }

  private Path script(String sql) throws IOException {
    return Files.writeString(work.resolve("script.sql"), sql.replace("FOLDER", sales.toString()));
  }
}

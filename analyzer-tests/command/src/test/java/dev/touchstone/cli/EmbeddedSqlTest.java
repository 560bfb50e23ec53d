package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** SQL in Python, in notebooks and in dbt projects. */
class EmbeddedSqlTest {
  private final Folder folder;

  EmbeddedSqlTest(@TempDir Path path) {
    folder = new Folder(path);
  }

  @ParameterizedTest
  @CsvSource({
    "hive, daily_visits.hql, r.agent",
    "databricks, busy_stations.ipynb, minutes",
    "pyspark, restock.py, s.item",
    "dbt, models/loans.sql, lent_on"
  })
  void anExamplePassesUntilATypoIsPlanted(String example, String file, String column)
      throws IOException {
    folder.copy(example);
    assertThat(folder.problems()).isEmpty();

    folder.replace(file, column, column + "zz");
    assertThat(folder.marked()).containsExactly(column + "zz");
  }

  @Test
  void aRenamedColumnIsReportedInTheModelThatReadsIt() throws IOException {
    folder.copy("dbt");
    folder.replace("models/loans.sql", "as day", "as lent");
    folder.replace("target/manifest.json", "as day", "as lent");

    assertThat(folder.problems()).containsExactly("models/popular_books.sql:7 UNRESOLVED_COLUMN");
    assertThat(folder.marked()).containsExactly("day");
  }

  @Test
  void aSnapshotHasTheColumnsOfItsQueryAndThoseOfDbt() throws IOException {
    folder.write("dbt_project.yml", "name: p");
    folder.write("snapshots/s.sql", "{% snapshot s %}\nselect 1 as id -- key\n{% endsnapshot %}");
    folder.write(
        "models/m.sql", "select id, dbt_scd_id, ended, dbt_valid_to, gone from {{ ref('s') }}");
    folder.write(
        "target/manifest.json",
        """
        {"metadata": {"adapter_type": "spark"}, "nodes": {
          "snapshot.p.s": {"resource_type": "snapshot", "name": "s", "original_file_path": "snapshots/s.sql",
            "config": {"snapshot_meta_column_names": {"dbt_valid_to": "ended"}}},
          "model.p.m": {"resource_type": "model", "name": "m", "original_file_path": "models/m.sql"}}}
        """);

    assertThat(folder.marked()).containsExactly("dbt_valid_to", "gone");
  }

  @Test
  void placesAreThoseOfThePythonFile() throws IOException {
    folder.write(
        "a.py",
        """
      é = "😀"; spark.sql("SELECT\\tz1, '😀', z2 " 'FROM range(1) WHERE id = \\'1\\' OR z3')
      query = "SELECT z4 FROM {} WHERE id > {n}".format("range(1)" and t, n=1)
      spark.sql("SELECT z5, %s FROM range(1)" % "1" + " WHERE z6")
      named = f"SELECT z7, {x!r:>3}, '{{}}'"
      def load(self):
          self.spark.sql(dedent(named))
          duckdb.sql("SELECT z8")
      """);

    assertThat(folder.marked()).containsExactly("z1", "z2", "z3", "z5", "z6", "z7");
  }

  @Test
  void pythonIsNeverRunAndWhatCannotBeReadIsCounted() throws IOException {
    folder.write(
        "a.py",
        "open('ran', 'w')\nspark.sql(build())\ndef f(query):\n  spark.sql(query)\nspark.sql('SELECT 1')");

    assertThat(folder.check().out())
        .contains("Checked 1 statement", "2 pieces of code that could not be read", "a.py:2");
    assertThat(folder.path().resolve("ran")).doesNotExist();
  }

  @Test
  void aFunctionOfAProgramMayRunAtAnyTimeOrNever() throws IOException {
    folder.write(
        "a.py",
        """
      def clean():
          spark.sql("DROP TABLE t")
      def report():
          spark.sql("SELECT a, z FROM t")
      spark.sql("CREATE TABLE t (a INT)")
      """);

    assertThat(folder.marked()).containsExactly("z");
  }

  @Test
  void notebooksThatRunEachOtherReportEachMistakeOnce() throws IOException {
    folder.write(
        "a.sql",
        "-- MAGIC %run ./b\n-- COMMAND ----------\nSELECT z1 FROM v;\n-- COMMAND ----------\n%python\nprint(1)");
    folder.write(
        "b.sql",
        "-- MAGIC %run \"./a\"\n-- COMMAND ----------\nUSE d; CREATE TEMP VIEW v AS SELECT 1 AS a; SELECT z2");

    assertThat(folder.marked()).containsExactly("z1", "z2");
  }

  @Test
  void aBrokenNotebookIsNamedWithItsLine() throws IOException {
    folder.write("a.ipynb", "{\"cells\": [\n{\"source\": \"spark");

    assertThat(folder.check().err()).contains("a.ipynb:2", "not valid JSON");
  }
}

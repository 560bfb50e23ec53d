package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What repositories in the wild do, in small. */
class RealProjectsTest {
  private Folder folder;

  @BeforeEach
  void makeFolder(@TempDir Path path) {
    folder = new Folder(path);
  }

  @Test
  void aSlipInAColumnOfATableThatIsNotKnownIsAWarning() throws IOException {
    folder.write("t.sql", "CREATE TABLE t(customer_id INT, src_code INT, amount INT)");
    folder.write(
        "q.sql",
        """
        SELECT custmer_id, dst_code, customerid, amounts, o.amounts, other
        FROM ${raw}.orders o WHERE EXISTS (SELECT 1 FROM ${raw}.lines l WHERE abs(l.amuont) > 0)""");

    assertThat(folder.marked()).containsExactly("custmer_id", "l.amuont");
    assertThat(folder.check().out()).contains("warning", "Did you mean customer_id?");
    assertThat(folder.check().status()).isZero();
  }

  @Test
  void aNameThatIsSpeltAgainOrIgnoredIsNoSlip() throws IOException {
    folder.write("t.sql", "CREATE TABLE t(amount INT, price INT)");
    folder.write(
        "q.sql",
        "SELECT amounts,\nprices -- touchstone: ignore LIKELY_MISSPELT_COLUMN\nFROM ${raw}.orders");
    folder.write("r.sql", "SELECT amounts FROM ${raw}.orders");

    assertThat(folder.problems()).isEmpty();
  }

  @Test
  void initNamesHiveQlOnlyForSyntaxThatSparkRefuses() throws IOException {
    folder.write("t.hql", "CREATE TABLE t(a INT, d DATE) STORED AS ORC");
    folder.write(
        "q.hql",
        """
        CREATE TEMPORARY TABLE IF NOT EXISTS s AS SELECT a FROM t WHERE d < (current_date + 3 days);
        INSERT INTO t SELECT '1', '2024-01-01' FROM s WHERE typo = 1""");
    folder.write(
        "r.hql", "CREATE TEMPORARY TABLE IF NOT EXISTS s AS SELECT d FROM t; SELECT d FROM s");

    assertThat(Invocation.of("init", folder.path().toString()).out()).contains("Platform: hiveql");
    assertThat(folder.marked()).containsExactly("typo");
    assertThat(folder.problems("--platform", "hive"))
        .contains("q.hql:1 INVALID_STATEMENT_OR_CLAUSE");
  }

  @Test
  void anAlterAloneDoesNotKeepInitFromPlacingAFile() throws IOException {
    folder.write("t.sql", "USE ${db}; CREATE TABLE t(a INT) USING parquet");
    folder.write("keys.sql", "ALTER TABLE t ADD COLUMN b INT");
    folder.write("q.sql", "SELECT a, b, c FROM t");
    Invocation.of("init", folder.path().toString());

    assertThat(folder.marked()).containsExactly("c");
  }

  @Test
  void dbtModelsSeeEachOtherWithoutAManifest() throws IOException {
    folder.write("dbt_project.yml", "name: shop");
    folder.write(
        "models/staging/orders.sql",
        "{% set x = 1 %}\nSELECT id AS order_id, day FROM {{ source('a', 'b') }}");
    folder.write(
        "models/recent.sql",
        """
        SELECT id FROM {{ ref('orders') }}
        {% if is_incremental() %} WHERE day > (SELECT maxx(day) FROM {{ this }}) {% else %} WHERE TRUE {% endif %}""");
    folder.write(
        "models/seeded.sql",
        "SELECT any FROM {{ ref('a_seed') }} {% if a %} LIMIT 1 {% endif %} {% if not a %} LIMIT 2 {% endif %}");

    assertThat(folder.marked()).containsExactly("id", "maxx(day)");
  }

  @Test
  void theBodyOfAProcedureIsChecked() throws IOException {
    folder.write(
        "p.sql",
        """
        CREATE TABLE t(a INT);
        CREATE OR REPLACE PROCEDURE p(IN least INT DEFAULT 1, OUT n BIGINT) LANGUAGE SQL SQL SECURITY INVOKER AS
        BEGIN
          SET n = (SELECT count(*) FROM t WHERE a > least);
          VALUES (n);
          DELETE FROM t WHERE typo = p.least;
        END;
        SELECT least FROM t""");

    assertThat(folder.marked()).containsExactly("typo", "least");
  }

  @Test
  void theDatasetsOfAPipelineStandInAnyOrder() throws IOException {
    folder.write(
        "p.sql",
        """
        CREATE OR REFRESH MATERIALIZED VIEW late (CONSTRAINT c EXPECT (e.a > 0 AND e.b > 0)) AS SELECT e.a FROM early e;
        CREATE OR REFRESH STREAMING TABLE early AS SELECT 1 AS a, 2 AS b FROM STREAM ${src} WITH (SKIPCHANGECOMMITS)""");

    assertThat(folder.marked()).containsExactly("e.b");
  }

  @Test
  void aFileSeesItsOwnDefinitions() throws IOException {
    folder.write("a/t.sql", "CREATE TABLE IF NOT EXISTS t(a INT); SELECT a FROM t");
    folder.write(
        "b/t.sql",
        """
        CREATE TABLE IF NOT EXISTS t(b INT);
        CREATE OR REPLACE FUNCTION f(x INT) RETURNS INT RETURN x;
        SELECT f(b) FROM t;
        CREATE OR REPLACE FUNCTION f(x INT, y INT) RETURNS INT RETURN x + y;
        SELECT f(b, b) FROM t;
        CREATE OR REPLACE FUNCTION f(x INT, y INT, z INT) RETURNS INT LANGUAGE PYTHON AS $$ return x $$;
        SELECT f(b, b, b) FROM t""");

    assertThat(folder.problems()).isEmpty();
  }

  @Test
  void theCellsOfAFabricNotebookAreToldApart() throws IOException {
    String cell =
        "\n# METADATA ********************\n\n# META {}\n\n# CELL ********************\n\n";
    folder.write(
        "notebook-content.py",
        String.join(
            cell,
            "# Fabric notebook source\n",
            "# MAGIC %%sql\n# MAGIC CREATE TABLE t(a INT)\n",
            "# MAGIC %%sql\n# MAGIC SELECT b FROM t\n",
            "spark.sql('SELECT c FROM t')\n"));

    assertThat(folder.marked()).containsExactly("b", "c");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ALTER TABLE delta.`/mnt/t` ADD COLUMN a INT",
        "DESCRIBE HISTORY ${catalog}.${db}.t",
        "GRANT ${privilege} ON SCHEMA s TO analysts",
        "CREATE TABLE u(a INT) PARTITIONED BY (${columns})",
        "CREATE TABLE t(q STRING); DECLARE v STRING; SET VAR v = (SELECT max(q) FROM t); EXECUTE IMMEDIATE v",
        "CREATE TABLE t(a INT); CREATE TABLE u LIKE t COPY LOCATION; DESCRIBE EXTENDED u AS JSON",
        "CREATE VIEW m WITH METRICS LANGUAGE YAML AS $$ version: 0.1 $$; SELECT a, measure(b) FROM m GROUP BY a",
        "CREATE TABLE t(a INT) USING csv OPTIONS (path 'p' ${more}, k secret('a', 'b')) TBLPROPERTIES ('a' = 1 ${more})",
        "BEGIN ATOMIC SELECT * FROM csv.`/files` WITH (CREDENTIAL c); END",
        "SET spark.sql.shuffle.partitions = auto"
      })
  void whatOnlyARunCouldTellIsNoProblem(String script) throws IOException {
    folder.write("a.sql", script + ";\nSELECT typo FROM range(1)");

    assertThat(folder.problems()).containsExactly("a.sql:2 UNRESOLVED_COLUMN");
  }
}

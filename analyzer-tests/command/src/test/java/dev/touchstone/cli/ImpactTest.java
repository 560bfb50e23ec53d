package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.openlineage.client.OpenLineage;
import io.openlineage.client.OpenLineageClientUtils;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Lineage across a project, and {@code check --since}. */
class ImpactTest {
  private final Folder folder;

  ImpactTest(@TempDir Path path) throws IOException {
    folder = new Folder(path);
    folder.write(
        "ddl.sql",
        """
        CREATE TABLE sales(shop INT, amount INT, paid BOOLEAN) USING parquet;
        CREATE TABLE totals(shop INT, total BIGINT) USING delta;
        CREATE VIEW paid AS SELECT * FROM sales WHERE paid;
        CREATE FUNCTION twice(x BIGINT) RETURNS BIGINT RETURN x * 2;
        """);
    folder.write(
        "load.sql",
        """
        MERGE INTO totals t USING (SELECT shop, sum(amount) AS s FROM paid GROUP BY shop) n ON t.shop = n.shop
          WHEN MATCHED THEN UPDATE SET total = s;
        CREATE TABLE report AS SELECT shop, twice(total) AS doubled FROM totals;
        SELECT shop FROM (SELECT shop, amount FROM sales);
        """);
  }

  @Test
  void followsAColumnThroughViewsMergesAndFunctions() {
    Invocation run = lineage("--from", "sales.amount");

    assertThat(run.out())
        .containsSubsequence(
            "default.paid.amount",
            "default.totals.total",
            "default.report.doubled",
            "load.sql:1:",
            "load.sql:4:32 names it")
        .doesNotContain("report.shop");
    assertThat(run.status()).isZero();
    assertThat(lineage("--to", "report.doubled").out())
        .contains("sales.amount", "sales.paid (filter)");
  }

  @Test
  void aMistakeOrAnUnknownTableGivesWhatIsKnown() throws IOException {
    folder.write(
        "odd.sql",
        "CREATE TABLE odd AS SELECT mystery(amount, typo) AS x, e.k FROM sales JOIN elsewhere e ON e.id = shop");

    Invocation run = lineage();

    assertThat(run.out())
        .containsSubsequence(
            "writes spark_catalog.default.report",
            "default.odd (partial)",
            "sales.amount",
            "elsewhere.k");
    assertThat(run.err()).contains("TABLE_OR_VIEW_NOT_FOUND");
    assertThat(run.status()).isOne();
    assertThat(lineage("--from", "elsewhere.k").out())
        .contains("default.odd.k", "odd.sql:1, partial");
  }

  @Test
  void temporaryViewsOfOneNameStayApart() throws IOException {
    folder.write(
        "a.sql",
        "CREATE TEMP VIEW v AS SELECT amount AS x FROM sales; CREATE TABLE a AS SELECT x FROM v");
    folder.write("b.sql", "CREATE TEMP VIEW v AS SELECT 1 AS x; CREATE TABLE b AS SELECT x FROM v");

    assertThat(lineage("--from", "sales.amount").out())
        .contains("default.a.x")
        .doesNotContain("default.b.x");
  }

  @Test
  void aWrongNameGetsTheNearOnes() {
    assertThat(lineage("--from", "sales.amont").err())
        .contains("has no such column. Did you mean amount?");
    assertThat(lineage("--to", "sale.amount").err()).contains("Did you mean sales?");
    assertThat(lineage("--from", "amount").status()).isEqualTo(2);
  }

  @Test
  void eventsAreWholeAndTakeTheProjectsNamespace() throws IOException {
    folder.write("touchstone.toml", "openlineage-namespace = \"hive://metastore:9083\"");

    List<OpenLineage.RunEvent> events =
        lineage("--format", "openlineage-events")
            .out()
            .lines()
            .map(OpenLineageClientUtils::runEventFromJson)
            .toList();

    assertThat(events)
        .map(event -> event.getOutputs().get(0).getName())
        .containsExactly("default.paid", "default.totals", "default.report");
    assertThat(events.get(2).getInputs())
        .singleElement()
        .returns("hive://metastore:9083", OpenLineage.InputDataset::getNamespace);
    assertThat(events.get(2).getJob().getFacets().getSql().getQuery())
        .startsWith("CREATE TABLE report");
    assertThat(events).map(event -> event.getRun().getRunId()).doesNotHaveDuplicates();
  }

  @Test
  void thePageReplacesNoOtherFile() throws IOException {
    String page = folder.path().resolve("lineage.html").toString();

    assertThat(lineage("--html", page).status()).isZero();
    assertThat(lineage("--html", page).status()).isZero();
    assertThat(lineage("--html", folder.path().resolve("ddl.sql").toString()).err())
        .contains("not overwritten");
  }

  @Test
  void sinceReportsOnlyWhatAChangeBrokeAndTheSchemasThatItChanged() throws Exception {
    folder.write("old.sql", "SELECT nope FROM sales");
    git("init");
    git("add", ".");
    git("-c", "user.name=a", "-c", "user.email=a@example.com", "commit", "-m", "first");
    Files.move(folder.path().resolve("old.sql"), folder.path().resolve("moved.sql"));
    assertThat(folder.check("--since", "HEAD").status()).isZero();

    Path ddl = folder.path().resolve("ddl.sql");
    Files.writeString(ddl, Files.readString(ddl).replace("amount INT", "cents INT"));

    assertThat(folder.problems("--since", "HEAD"))
        .containsExactly(
            "load.sql:1 UNRESOLVED_COLUMN",
            "load.sql:4 UNRESOLVED_COLUMN",
            "ddl.sql:1 SCHEMA_CHANGED",
            "ddl.sql:3 SCHEMA_CHANGED");
    assertThat(folder.check("--since", "HEAD").out())
        .contains("default.sales loses `amount`; gains `cents` INT");
    assertThat(folder.check("--since=--all").err()).contains("git knows no such revision");
    assertThat(git("status", "--short")).containsOnlyOnce(" M ddl.sql");
  }

  private String git(String... arguments) throws Exception {
    ProcessBuilder command =
        new ProcessBuilder("git").directory(folder.path().toFile()).redirectErrorStream(true);
    command.command().addAll(List.of(arguments));
    Process git = command.start();
    String output = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(git.waitFor()).as(output).isZero();
    return output;
  }

  private Invocation lineage(String... options) {
    return Invocation.of(
        Stream.concat(Stream.of("lineage", folder.path().toString()), Stream.of(options))
            .toArray(String[]::new));
  }
}

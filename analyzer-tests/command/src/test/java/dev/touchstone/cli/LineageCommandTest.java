package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import io.openlineage.client.OpenLineage;
import io.openlineage.client.OpenLineageClientUtils;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The formats of {@code lineage}. */
class LineageCommandTest {
  private static final String SCRIPT =
      """
      CREATE TABLE sales(shop INT, amount INT, paid BOOLEAN);
      CREATE TABLE totals AS SELECT sum(amount) AS total FROM sales WHERE paid;
      """;

  @Test
  void tellsDirectSourcesFromTheOthers() {
    Invocation run = Invocation.withInput(SCRIPT, "lineage");
    assertThat(run.out().lines())
        .containsSequence(
            "total",
            "  <= spark_catalog.default.sales.amount (aggregation)",
            "(rows)",
            "  <- spark_catalog.default.sales.paid (filter)");
    assertThat(run.status()).isZero();
  }

  @Test
  void writesAFacetThatOpenLineageReads() {
    Invocation run =
        Invocation.withInput(
            SCRIPT + "SELECT total FROM totals", "lineage", "--format", "openlineage");
    List<OpenLineage.OutputDataset> datasets =
        run.out()
            .lines()
            .map(
                line ->
                    OpenLineageClientUtils.fromJson(
                        line, new TypeReference<OpenLineage.OutputDataset>() {}))
            .toList();
    assertThat(datasets)
        .map(OpenLineage.OutputDataset::getNamespace)
        .containsExactly("spark_catalog", "query");
    assertThat(datasets.get(0).getName()).isEqualTo("default.totals");
    OpenLineage.ColumnLineageDatasetFacet facet = datasets.get(0).getFacets().getColumnLineage();
    assertThat(facet.getFields().getAdditionalProperties())
        .hasEntrySatisfying(
            "total",
            field ->
                assertThat(field.getInputFields())
                    .map(LineageCommandTest::describe)
                    .containsExactly("default.sales.amount DIRECT AGGREGATION"));
    assertThat(facet.getDataset())
        .map(LineageCommandTest::describe)
        .containsExactly("default.sales.paid INDIRECT FILTER");
  }

  @Test
  void keepsMistakesOutOfTheJson() {
    Invocation run =
        Invocation.withInput("SELECT missing;" + SCRIPT, "lineage", "--format", "json");
    assertThat(run.out())
        .isEqualToIgnoringWhitespace(
            """
            {"statements": [{
              "file": "<stdin>", "line": 1, "target": null, "partial": true, "tables": [],
              "columns": [{"name": "missing", "sources": []}], "rowSources": []}, {
              "file": "<stdin>", "line": 2, "target": "spark_catalog.default.totals",
              "tables": ["spark_catalog.default.sales"],
              "columns": [{"name": "total", "sources": [
                {"table": "spark_catalog.default.sales", "column": "amount", "direct": true, "roles": ["aggregation"]}]}],
              "rowSources": [
                {"table": "spark_catalog.default.sales", "column": "paid", "direct": false, "roles": ["filter"]}]}]}
            """);
    assertThat(run.err()).contains("UNRESOLVED_COLUMN");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void linksStatementsInOneGraphAndKeepsNamesAsText() {
    Invocation run =
        Invocation.withInput(
            SCRIPT + "SELECT total AS `\"]; x \\` FROM totals", "lineage", "--format", "dot");
    assertThat(run.out().lines().map(String::strip))
        .contains(
            "c0 [label=\"total\"];",
            "c4 [label=\"`\\\"]; x \\\\`\"];",
            "c1 -> c0 [label=\"aggregation\"];",
            "c3 -> c2 [label=\"filter\", style=dashed];",
            "c0 -> c4 [label=\"identity\"];");
  }

  private static String describe(OpenLineage.InputField input) {
    OpenLineage.InputFieldTransformations how = input.getTransformations().get(0);
    return input.getName() + "." + input.getField() + " " + how.getType() + " " + how.getSubtype();
  }
}

package dev.touchstone.impact.page;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.touchstone.catalog.Catalog;
import dev.touchstone.impact.Column;
import dev.touchstone.impact.Dataset;
import dev.touchstone.impact.Edge;
import dev.touchstone.impact.LineageGraph;
import dev.touchstone.report.SinglePage;
import dev.touchstone.resource.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Draws a project's tables and views, which open into their columns. Queries are left out. */
public final class LineagePage {
  private final LineageGraph graph;
  private final List<Edge> edges;
  private final Map<Dataset, Integer> numbers = new LinkedHashMap<>();

  private LineagePage(LineageGraph graph) {
    this.graph = graph;
    this.edges = graph.edges().stream().filter(edge -> !edge.to().dataset().isQuery()).toList();
    graph.columns().keySet().stream()
        .filter(dataset -> !dataset.isQuery())
        .forEach(dataset -> numbers.put(dataset, numbers.size()));
  }

  public static OutputFile fileAt(Path path) {
    return SinglePage.fileAt(path, "lineage");
  }

  public static String of(LineageGraph graph) throws IOException {
    return SinglePage.of(LineagePage.class, new LineagePage(graph)::write);
  }

  private void write(JsonGenerator json) throws IOException {
    Map<Dataset, Layout.Place> places =
        Layout.of(
            numbers.keySet(),
            edges.stream()
                .filter(edge -> !edge.from().dataset().equals(edge.to().dataset()))
                .map(edge -> List.of(edge.from().dataset(), edge.to().dataset()))
                .collect(Collectors.toCollection(LinkedHashSet::new)));
    json.writeStartObject();
    json.writeArrayFieldStart("tables");
    for (Dataset dataset : numbers.keySet()) {
      Layout.Place place = Objects.requireNonNull(places.get(dataset));
      String[] columns =
          Objects.requireNonNull(graph.columns().get(dataset)).toArray(String[]::new);
      json.writeStartObject();
      json.writeStringField(
          "name", dataset.toString().replaceFirst("^" + Catalog.SESSION_CATALOG + "\\.", ""));
      json.writeNumberField("layer", place.layer());
      json.writeNumberField("rank", place.rank());
      json.writeFieldName("columns");
      json.writeArray(columns, 0, columns.length);
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeArrayFieldStart("edges");
    for (Edge edge : edges) {
      json.writeStartArray();
      write(json, edge.from());
      write(json, edge.to());
      json.writeBoolean(edge.isDirect());
      json.writeString(edge.place() + (edge.isPartial() ? ", partial" : ""));
      json.writeEndArray();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void write(JsonGenerator json, Column column) throws IOException {
    json.writeNumber(Objects.requireNonNull(numbers.get(column.dataset())));
    json.writeString(column.name());
  }
}

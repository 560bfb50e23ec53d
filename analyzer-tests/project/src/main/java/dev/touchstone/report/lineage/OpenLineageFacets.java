package dev.touchstone.report.lineage;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.touchstone.lineage.Lineage;
import dev.touchstone.lineage.Role;
import dev.touchstone.lineage.SourceColumn;
import dev.touchstone.report.JsonDocument;
import dev.touchstone.script.SourceStatement;
import java.io.IOException;
import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** On each line an OpenLineage output dataset, with its {@code columnLineage} facet. */
final class OpenLineageFacets implements LineageReport {
  private static final String SCHEMA =
      "https://openlineage.io/spec/facets/1-2-0/ColumnLineageDatasetFacet.json#/$defs/ColumnLineageDatasetFacet";

  private final JsonGenerator json;

  OpenLineageFacets(PrintStream out) throws IOException {
    json = new JsonFactory().createGenerator(out).setRootValueSeparator(null);
  }

  @Override
  public void add(SourceStatement statement, Lineage lineage) throws IOException {
    json.writeStartObject();
    if (lineage.target().isEmpty()) {
      dataset("query", statement.place());
    } else {
      dataset(lineage.target());
    }
    json.writeObjectFieldStart("facets");
    json.writeObjectFieldStart("columnLineage");
    json.writeStringField("_producer", "urn:touchstone:lineage");
    json.writeStringField("_schemaURL", SCHEMA);
    fields(lineage.columns());
    inputs("dataset", lineage.rowSources());
    json.writeEndObject();
    json.writeEndObject();
    json.writeEndObject();
    JsonDocument.end(json);
  }

  /** The facet is keyed by name, so columns of one name share an entry. */
  private void fields(List<Lineage.Column> columns) throws IOException {
    Map<String, Set<SourceColumn>> fields = new LinkedHashMap<>();
    columns.forEach(
        column ->
            fields
                .computeIfAbsent(column.name(), unused -> new LinkedHashSet<>())
                .addAll(column.sources()));
    json.writeObjectFieldStart("fields");
    for (Map.Entry<String, Set<SourceColumn>> field : fields.entrySet()) {
      json.writeObjectFieldStart(field.getKey());
      inputs("inputFields", field.getValue());
      json.writeEndObject();
    }
    json.writeEndObject();
  }

  private void inputs(String key, Iterable<SourceColumn> sources) throws IOException {
    json.writeArrayFieldStart(key);
    for (SourceColumn source : sources) {
      json.writeStartObject();
      dataset(source.table());
      json.writeStringField("field", source.column());
      json.writeArrayFieldStart("transformations");
      for (Role role : source.roles()) {
        json.writeStartObject();
        json.writeStringField("type", role.isDirect() ? "DIRECT" : "INDIRECT");
        json.writeStringField("subtype", role.name());
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  /** The catalog is the namespace. A temporary view has none. */
  private void dataset(List<String> name) throws IOException {
    if (name.size() == 1 && name.get(0).contains("/")) {
      dataset("file", name.get(0));
    } else if (name.size() < 3) {
      dataset("session", Labels.table(name));
    } else {
      dataset(name.get(0), Labels.table(name.subList(1, name.size())));
    }
  }

  private void dataset(String namespace, String name) throws IOException {
    json.writeStringField("namespace", namespace);
    json.writeStringField("name", name);
  }
}

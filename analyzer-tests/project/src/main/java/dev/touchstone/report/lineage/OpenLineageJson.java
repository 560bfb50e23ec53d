package dev.touchstone.report.lineage;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.touchstone.catalog.Catalog;
import dev.touchstone.lineage.Lineage;
import dev.touchstone.lineage.Role;
import dev.touchstone.lineage.SourceColumn;
import dev.touchstone.script.SourceStatement;
import java.io.IOException;
import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes datasets and their facets as OpenLineage has them. */
record OpenLineageJson(JsonGenerator json, @Nullable String namespace) {
  static final String PRODUCER = "urn:touchstone:lineage";
  private static final String SCHEMA =
      "https://openlineage.io/spec/facets/1-2-0/ColumnLineageDatasetFacet.json#/$defs/ColumnLineageDatasetFacet";

  OpenLineageJson(PrintStream out, @Nullable String namespace) throws IOException {
    this(new JsonFactory().createGenerator(out).setRootValueSeparator(null), namespace);
  }

  void beginFacet(String name, String schema) throws IOException {
    json.writeObjectFieldStart(name);
    json.writeStringField("_producer", PRODUCER);
    json.writeStringField("_schemaURL", schema);
  }

  /** What a statement writes, with its {@code columnLineage} facet. */
  void output(SourceStatement statement, Lineage lineage, boolean isPartial) throws IOException {
    json.writeStartObject();
    if (lineage.target().isEmpty()) {
      dataset("query", statement.place());
    } else {
      dataset(lineage.target());
    }
    json.writeObjectFieldStart("facets");
    beginFacet("columnLineage", SCHEMA);
    if (isPartial) {
      json.writeBooleanField("partial", true);
    }
    fields(lineage.columns());
    inputs("dataset", lineage.rowSources());
    json.writeEndObject();
    json.writeEndObject();
    json.writeEndObject();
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

  /** Unless one is given, the catalog is the namespace. A temporary view has none. */
  void dataset(List<String> name) throws IOException {
    if (name.size() == 1 && name.get(0).contains("/")) {
      dataset("file", name.get(0));
    } else if (name.size() < 3) {
      dataset("session", Labels.table(name));
    } else if (namespace != null) {
      dataset(
          namespace,
          Labels.table(
              name.subList(name.get(0).equals(Catalog.SESSION_CATALOG) ? 1 : 0, name.size())));
    } else {
      dataset(name.get(0), Labels.table(name.subList(1, name.size())));
    }
  }

  void dataset(String space, String name) throws IOException {
    json.writeStringField("namespace", space);
    json.writeStringField("name", name);
  }
}

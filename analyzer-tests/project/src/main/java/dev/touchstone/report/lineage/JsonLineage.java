package dev.touchstone.report.lineage;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.touchstone.lineage.Lineage;
import dev.touchstone.lineage.SourceColumn;
import dev.touchstone.report.JsonDocument;
import dev.touchstone.script.SourceStatement;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;

/** One JSON document, with an entry for each query and each table or view that is written. */
final class JsonLineage implements LineageReport {
  private final JsonGenerator json;

  JsonLineage(PrintStream out) throws IOException {
    json = JsonDocument.begin(out);
    json.writeStartObject();
    json.writeArrayFieldStart("statements");
  }

  @Override
  public void add(SourceStatement statement, Lineage lineage, boolean isPartial)
      throws IOException {
    json.writeStartObject();
    json.writeStringField("file", statement.source());
    json.writeNumberField("line", statement.line());
    json.writeStringField(
        "target", lineage.target().isEmpty() ? null : Labels.table(lineage.target()));
    if (isPartial) {
      json.writeBooleanField("partial", true);
    }
    strings("tables", lineage.tables().stream().map(Labels::table).toList());
    json.writeArrayFieldStart("columns");
    for (Lineage.Column column : lineage.columns()) {
      json.writeStartObject();
      json.writeStringField("name", column.name());
      sources("sources", column.sources());
      json.writeEndObject();
    }
    json.writeEndArray();
    sources("rowSources", lineage.rowSources());
    json.writeEndObject();
  }

  @Override
  public void finish() throws IOException {
    json.writeEndArray();
    json.writeEndObject();
    JsonDocument.end(json);
  }

  private void sources(String key, List<SourceColumn> sources) throws IOException {
    json.writeArrayFieldStart(key);
    for (SourceColumn source : sources) {
      json.writeStartObject();
      json.writeStringField("table", Labels.table(source.table()));
      json.writeStringField("column", source.column());
      if (!source.fields().isEmpty()) {
        strings("fields", source.fields());
      }
      json.writeBooleanField("direct", source.isDirect());
      strings("roles", source.roles().stream().map(Labels::role).toList());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void strings(String key, List<String> values) throws IOException {
    json.writeFieldName(key);
    json.writeArray(values.toArray(String[]::new), 0, values.size());
  }
}

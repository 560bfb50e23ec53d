package dev.touchstone.report.lineage;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.touchstone.config.Redaction;
import dev.touchstone.lineage.Lineage;
import dev.touchstone.report.JsonDocument;
import dev.touchstone.script.SourceStatement;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** On each line an OpenLineage run event, for each table, view or directory that is written. */
final class OpenLineageEvents implements LineageReport {
  private static final String SCHEMA =
      "https://openlineage.io/spec/2-0-2/OpenLineage.json#/$defs/RunEvent";
  private static final String SQL_SCHEMA =
      "https://openlineage.io/spec/facets/1-1-0/SQLJobFacet.json#/$defs/SQLJobFacet";

  private final OpenLineageJson writer;
  private final Map<String, Integer> jobs = new HashMap<>();
  private final String time = Instant.now().toString();

  OpenLineageEvents(PrintStream out, @Nullable String namespace) throws IOException {
    writer = new OpenLineageJson(out, namespace);
  }

  @Override
  public void add(SourceStatement statement, Lineage lineage, boolean isPartial)
      throws IOException {
    if (lineage.target().isEmpty()) {
      return;
    }
    JsonGenerator json = writer.json();
    json.writeStartObject();
    json.writeStringField("eventType", "COMPLETE");
    json.writeStringField("eventTime", time);
    json.writeStringField("producer", OpenLineageJson.PRODUCER);
    json.writeStringField("schemaURL", SCHEMA);
    json.writeObjectFieldStart("run");
    json.writeStringField("runId", UUID.randomUUID().toString());
    json.writeEndObject();
    job(statement, lineage);
    json.writeArrayFieldStart("inputs");
    for (List<String> table : lineage.tables()) {
      json.writeStartObject();
      writer.dataset(table);
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeArrayFieldStart("outputs");
    writer.output(statement, lineage, isPartial);
    json.writeEndArray();
    json.writeEndObject();
    JsonDocument.end(json);
  }

  /** A job is named after its file and its target, so that it stays the same when lines move. */
  private void job(SourceStatement statement, Lineage lineage) throws IOException {
    JsonGenerator json = writer.json();
    String name = statement.source() + ":" + Labels.table(lineage.target());
    int count = jobs.merge(name, 1, Integer::sum);
    json.writeObjectFieldStart("job");
    writer.dataset(
        Objects.requireNonNullElse(writer.namespace(), "touchstone"),
        count == 1 ? name : name + ":" + count);
    json.writeObjectFieldStart("facets");
    writer.beginFacet("sql", SQL_SCHEMA);
    json.writeStringField("query", Redaction.sql(statement.sql()));
    json.writeEndObject();
    json.writeEndObject();
    json.writeEndObject();
  }
}

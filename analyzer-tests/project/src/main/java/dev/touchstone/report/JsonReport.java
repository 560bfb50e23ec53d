package dev.touchstone.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;

/** Writes problems as one JSON array. */
final class JsonReport implements Report {
  private final JsonGenerator json;

  JsonReport(OutputStream out) throws IOException {
    json = JsonDocument.begin(out);
    json.writeStartArray();
  }

  @Override
  public void add(Problem problem) throws IOException {
    json.writeStartObject();
    json.writeStringField("file", problem.source());
    json.writeNumberField("line", problem.start().line());
    json.writeNumberField("column", problem.start().column());
    json.writeNumberField("endLine", problem.end().line());
    json.writeNumberField("endColumn", problem.end().column());
    json.writeStringField("severity", problem.severity());
    json.writeStringField("condition", problem.diagnostic().condition());
    json.writeStringField("sqlState", problem.diagnostic().sqlState().orElse(null));
    json.writeStringField("message", problem.message());
    json.writeArrayFieldStart("suggestions");
    for (String suggestion : problem.fault().suggestions()) {
      json.writeString(suggestion);
    }
    json.writeEndArray();
    if (problem.inView() != null) {
      json.writeObjectFieldStart("inView");
      json.writeNumberField("line", problem.inView().line());
      json.writeStringField("text", problem.inView().marked());
      json.writeEndObject();
    }
    json.writeEndObject();
  }

  @Override
  public void close() throws IOException {
    json.writeEndArray();
    JsonDocument.end(json);
  }
}

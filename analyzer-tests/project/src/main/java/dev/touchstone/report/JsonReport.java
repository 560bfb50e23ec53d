package dev.touchstone.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.touchstone.script.SourceStatement.Position;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes problems as one JSON array. */
final class JsonReport implements Report {
  private final JsonGenerator json;

  JsonReport(OutputStream out) throws IOException {
    json = JsonDocument.begin(out);
    json.writeStartArray();
  }

  @Override
  public void add(Problem problem) throws IOException {
    begin(problem.source(), problem.start(), problem.end(), problem.severity());
    describe(
        problem.diagnostic().condition(),
        problem.diagnostic().sqlState().orElse(null),
        problem.parameters(),
        problem.message(),
        problem.suggestions());
    if (problem.inView() != null) {
      json.writeObjectFieldStart("inView");
      json.writeStringField("view", problem.diagnostic().view().orElse(null));
      json.writeNumberField("line", problem.inView().line());
      json.writeStringField("text", problem.inView().marked());
      json.writeEndObject();
    }
    json.writeEndObject();
  }

  @Override
  public void add(Unreadable file) throws IOException {
    Position top = new Position(1, 1);
    begin(file.source(), top, top, "error");
    describe(Unreadable.CONDITION, null, Map.of(), file.message(), List.of());
    json.writeEndObject();
  }

  private void begin(String file, Position start, Position end, String severity)
      throws IOException {
    json.writeStartObject();
    json.writeStringField("file", file);
    json.writeNumberField("line", start.line());
    json.writeNumberField("column", start.column());
    json.writeNumberField("endLine", end.line());
    json.writeNumberField("endColumn", end.column());
    json.writeStringField("severity", severity);
  }

  private void describe(
      String condition,
      @Nullable String sqlState,
      Map<String, String> parameters,
      String message,
      List<String> suggestions)
      throws IOException {
    json.writeStringField("condition", condition);
    json.writeStringField("sqlState", sqlState);
    json.writeObjectFieldStart("parameters");
    for (Map.Entry<String, String> parameter : parameters.entrySet()) {
      json.writeStringField(parameter.getKey(), parameter.getValue());
    }
    json.writeEndObject();
    json.writeStringField("message", message);
    json.writeArrayFieldStart("suggestions");
    for (String suggestion : suggestions) {
      json.writeString(suggestion);
    }
    json.writeEndArray();
  }

  /** An array has no place for the summary. */
  @Override
  public void finish(Summary summary) throws IOException {
    json.writeEndArray();
    JsonDocument.end(json);
  }
}

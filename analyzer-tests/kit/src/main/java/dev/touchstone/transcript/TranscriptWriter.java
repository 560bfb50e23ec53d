package dev.touchstone.transcript;

import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes requests or answers as JSON Lines. Output is buffered until {@link #flush}. */
public final class TranscriptWriter implements Flushable {
  private final JsonGenerator json;

  public TranscriptWriter(OutputStream target) throws IOException {
    this.json = new JsonFactoryBuilder().rootValueSeparator("").build().createGenerator(target);
  }

  public void write(Request request) throws IOException {
    begin(request.script());
    json.writeStringField("sql", request.sql());
    json.writeBooleanField("run", request.run());
    json.writeBooleanField("plan", request.plan());
    end();
  }

  public void write(Request request, Answer answer) throws IOException {
    begin(request.script());
    json.writeStringField("sql", request.sql());
    if (answer instanceof Answer.Resolved resolved) {
      resolved(resolved);
    } else if (answer instanceof Answer.Rejected rejected) {
      failure("error", rejected.error());
    } else if (answer instanceof Answer.Unsupported unsupported) {
      json.writeStringField("unsupported", unsupported.feature());
    } else {
      json.writeBooleanField("command", true);
    }
    optional("note", answer.note());
    end();
  }

  /** Answers a line that held no statement to repeat. */
  public void writeRefusal(String script, Failure failure) throws IOException {
    begin(script);
    failure("error", failure);
    end();
  }

  @Override
  public void flush() throws IOException {
    json.flush();
  }

  private void begin(String script) throws IOException {
    json.writeStartObject();
    if (!script.isEmpty()) {
      json.writeStringField("script", script);
    }
  }

  private void end() throws IOException {
    json.writeEndObject();
    json.writeRaw('\n');
  }

  private void resolved(Answer.Resolved resolved) throws IOException {
    optional("plan", resolved.plan());
    optional("fallback", resolved.fallback());
    json.writeArrayFieldStart("schema");
    for (Answer.Column column : resolved.schema()) {
      json.writeStartArray();
      json.writeString(column.name());
      json.writeString(column.type());
      json.writeBoolean(column.nullable());
      json.writeEndArray();
    }
    json.writeEndArray();
    if (resolved.evaluation() instanceof Evaluation.Rows rows) {
      rows(rows);
    } else if (resolved.evaluation() instanceof Evaluation.Failed failed) {
      failure("runError", failed.error());
    } else if (resolved.evaluation() instanceof Evaluation.Unsupported unsupported) {
      json.writeStringField("runUnsupported", unsupported.feature());
    }
  }

  private void rows(Evaluation.Rows rows) throws IOException {
    json.writeArrayFieldStart("rows");
    for (List<@Nullable String> row : rows.rows()) {
      json.writeStartArray();
      for (String cell : row) {
        json.writeString(cell);
      }
      json.writeEndArray();
    }
    json.writeEndArray();
  }

  private void failure(String key, Failure failure) throws IOException {
    json.writeObjectFieldStart(key);
    json.writeStringField("condition", failure.condition());
    json.writeStringField("sqlState", failure.sqlState());
    json.writeObjectFieldStart("parameters");
    for (Map.Entry<String, String> parameter : failure.parameters().entrySet()) {
      json.writeStringField(parameter.getKey(), parameter.getValue());
    }
    json.writeEndObject();
    json.writeStringField("phase", failure.phase());
    if (failure.place() != null) {
      json.writeNumberField("line", failure.place().line());
      json.writeNumberField("position", failure.place().position());
    }
    optional("message", failure.message());
    if (!failure.otherConditions().isEmpty()) {
      json.writeArrayFieldStart("otherConditions");
      for (String condition : failure.otherConditions()) {
        json.writeString(condition);
      }
      json.writeEndArray();
    }
    json.writeEndObject();
  }

  private void optional(String key, @Nullable String value) throws IOException {
    if (value != null) {
      json.writeStringField(key, value);
    }
  }
}

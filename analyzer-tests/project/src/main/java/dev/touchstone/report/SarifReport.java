package dev.touchstone.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.TreeSet;

/** Writes problems as a SARIF 2.1.0 log, with one rule for each condition that occurs. */
final class SarifReport implements Report {
  private final JsonGenerator json;
  private final Set<String> conditions = new TreeSet<>();

  SarifReport(OutputStream out) throws IOException {
    json = JsonDocument.begin(out);
    json.writeStartObject();
    json.writeStringField("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    json.writeStringField("version", "2.1.0");
    json.writeArrayFieldStart("runs");
    json.writeStartObject();
    json.writeStringField("columnKind", "unicodeCodePoints");
    json.writeArrayFieldStart("results");
  }

  @Override
  public void add(Problem problem) throws IOException {
    conditions.add(problem.diagnostic().condition());
    json.writeStartObject();
    json.writeStringField("ruleId", problem.diagnostic().condition());
    json.writeStringField("level", problem.fault().isUnsupported() ? "note" : "error");
    text("message", message(problem));
    json.writeArrayFieldStart("locations");
    json.writeStartObject();
    location(problem);
    json.writeEndObject();
    json.writeEndArray();
    json.writeEndObject();
  }

  private static String message(Problem problem) {
    Excerpt inView = problem.inView();
    String view =
        inView == null ? "" : " It lies in a view, on line " + inView.line() + " of its text.";
    return problem.message() + view + problem.hint().map(hint -> " " + hint).orElse("");
  }

  private void location(Problem problem) throws IOException {
    json.writeObjectFieldStart("physicalLocation");
    json.writeObjectFieldStart("artifactLocation");
    json.writeStringField("uri", uri(problem.source()));
    json.writeEndObject();
    json.writeObjectFieldStart("region");
    json.writeNumberField("startLine", problem.start().line());
    json.writeNumberField("startColumn", problem.start().column());
    json.writeNumberField("endLine", problem.end().line());
    json.writeNumberField("endColumn", problem.end().column());
    json.writeEndObject();
    json.writeEndObject();
  }

  /** A relative path stays relative, which is what code scanning services match on. */
  private static String uri(String source) {
    File file = new File(source);
    if (file.isAbsolute()) {
      return file.toPath().toUri().toASCIIString();
    }
    String path = source.replace(File.separatorChar, '/').replaceFirst("^(\\./)+", "");
    return URLEncoder.encode(path, StandardCharsets.UTF_8).replace("%2F", "/").replace("+", "%20");
  }

  /** The tool comes last, when its rules are known. */
  @Override
  public void close() throws IOException {
    json.writeEndArray();
    json.writeObjectFieldStart("tool");
    json.writeObjectFieldStart("driver");
    json.writeStringField("name", "Touchstone");
    json.writeStringField("version", Version.current());
    json.writeArrayFieldStart("rules");
    for (String condition : conditions) {
      json.writeStartObject();
      json.writeStringField("id", condition);
      text("shortDescription", condition);
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
    json.writeEndObject();
    json.writeEndObject();
    json.writeEndArray();
    json.writeEndObject();
    JsonDocument.end(json);
  }

  private void text(String key, String text) throws IOException {
    json.writeObjectFieldStart(key);
    json.writeStringField("text", text);
    json.writeEndObject();
  }
}

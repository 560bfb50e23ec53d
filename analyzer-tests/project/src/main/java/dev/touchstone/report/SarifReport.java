package dev.touchstone.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.touchstone.script.SourceStatement.Position;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Writes a SARIF 2.1.0 log as GitHub's code scanning asks for it, with one rule for each condition
 * that occurs.
 */
final class SarifReport implements Report {
  /** GitHub refuses a run with more. */
  private static final int MOST_RESULTS = 25_000;

  private record Result(
      SarifRule rule,
      String level,
      String message,
      String source,
      Position start,
      Position end,
      String fingerprint) {}

  private final JsonGenerator json;
  private final List<Result> results = new ArrayList<>();
  private final Map<String, Integer> occurrences = new HashMap<>();

  SarifReport(OutputStream out) throws IOException {
    json = JsonDocument.begin(out);
  }

  @Override
  public void add(Problem problem) {

    results.add(
        new Result(
            SarifRule.of(problem.diagnostic()),
            problem.isError() ? "error" : problem.isWarning() ? "warning" : "note",
            message(problem),
            problem.source(),
            problem.start(),
            problem.end(),
            numbered(problem.source(), problem.fingerprint())));
  }

  @Override
  public void add(Unreadable file) {
    Position top = new Position(1, 1);
    String fingerprint = numbered(file.source(), Problem.fingerprint(Unreadable.CONDITION));
    results.add(
        new Result(
            SarifRule.UNREADABLE, "error", file.message(), file.source(), top, top, fingerprint));
  }

  /** Equal lines of a file are numbered. */
  private String numbered(String source, String digits) {
    return digits + ":" + occurrences.merge(source + digits, 1, Integer::sum);
  }

  private static String message(Problem problem) {
    Excerpt inView = problem.inView();
    String view =
        inView == null ? "" : " It lies in a view, on line " + inView.line() + " of its text.";
    return problem.message() + view + problem.hint().map(hint -> " " + hint).orElse("");
  }

  @Override
  public void finish(Summary summary) throws IOException {
    List<Result> kept =
        results.size() <= MOST_RESULTS
            ? results
            : results.stream()
                .sorted(Comparator.comparing(result -> !result.level().equals("error")))
                .limit(MOST_RESULTS)
                .toList();
    json.writeStartObject();
    json.writeStringField("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    json.writeStringField("version", "2.1.0");
    json.writeArrayFieldStart("runs");
    json.writeStartObject();
    json.writeStringField("columnKind", "unicodeCodePoints");
    json.writeArrayFieldStart("results");
    for (Result result : kept) {
      result(result);
    }
    json.writeEndArray();
    tool(kept);
    properties(summary, results.size() - kept.size());
    json.writeEndObject();
    json.writeEndArray();
    json.writeEndObject();
    JsonDocument.end(json);
  }

  private void result(Result result) throws IOException {
    json.writeStartObject();
    json.writeStringField("ruleId", result.rule().id());
    json.writeStringField("level", result.level());
    text("message", result.message());
    json.writeArrayFieldStart("locations");
    json.writeStartObject();
    location(result);
    json.writeEndObject();
    json.writeEndArray();
    json.writeObjectFieldStart("partialFingerprints");
    json.writeStringField("primaryLocationLineHash", result.fingerprint());
    json.writeEndObject();
    json.writeEndObject();
  }

  private void location(Result result) throws IOException {
    json.writeObjectFieldStart("physicalLocation");
    json.writeObjectFieldStart("artifactLocation");
    json.writeStringField("uri", uri(result.source()));
    json.writeEndObject();
    json.writeObjectFieldStart("region");
    json.writeNumberField("startLine", result.start().line());
    json.writeNumberField("startColumn", result.start().column());
    json.writeNumberField("endLine", result.end().line());
    json.writeNumberField("endColumn", result.end().column());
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

  private void tool(List<Result> kept) throws IOException {
    Map<String, SarifRule> rules = new TreeMap<>();
    kept.forEach(result -> rules.putIfAbsent(result.rule().id(), result.rule()));
    json.writeObjectFieldStart("tool");
    json.writeObjectFieldStart("driver");
    json.writeStringField("name", "Touchstone");
    json.writeStringField("version", Version.current());
    json.writeArrayFieldStart("rules");
    for (SarifRule rule : rules.values()) {
      json.writeStartObject();
      json.writeStringField("id", rule.id());
      text("shortDescription", rule.id());
      text("fullDescription", rule.description());
      text("help", rule.help());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
    json.writeEndObject();
  }

  private void properties(Summary summary, int omitted) throws IOException {
    json.writeObjectFieldStart("properties");
    json.writeNumberField("files", summary.files());
    json.writeNumberField("checkedStatements", summary.checked());
    json.writeNumberField("declinedStatements", summary.declined());
    json.writeNumberField("errors", summary.errors());
    json.writeNumberField("unreadableFiles", summary.unreadable());
    json.writeNumberField("omittedResults", omitted);
    json.writeEndObject();
  }

  /** A single brace would open or close a placeholder. */
  private void text(String key, String text) throws IOException {
    json.writeObjectFieldStart(key);
    json.writeStringField("text", text.replace("{", "{{").replace("}", "}}"));
    json.writeEndObject();
  }
}

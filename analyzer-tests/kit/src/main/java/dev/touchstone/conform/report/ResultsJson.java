package dev.touchstone.conform.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.touchstone.conform.result.Check;
import dev.touchstone.conform.result.Discovery;
import dev.touchstone.conform.result.Results;
import dev.touchstone.conform.result.Status;
import dev.touchstone.generate.model.Mode;
import dev.touchstone.generate.value.TypeKind;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The text of {@code results.json}, which the page holds too. */
final class ResultsJson {
  /** The journal has them all. */
  private static final int MOST_CHECKS_A_CELL = 12;

  private final Assessment assessment;
  private final JsonGenerator json;

  private ResultsJson(Assessment assessment, JsonGenerator json) {
    this.assessment = assessment;
    this.json = json;
  }

  static String of(Assessment assessment) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      new ResultsJson(assessment, json).write();
    }
    return text + "\n";
  }

  private void write() throws IOException {
    Results results = assessment.results();
    json.writeStartObject();
    json.writeStringField("format", "touchstone-conform-results");
    json.writeNumberField("version", 1);
    fields(
        "engine",
        results.heading().engine(),
        "reference",
        results.heading().reference(),
        "options",
        results.heading().options());
    json.writeBooleanField("complete", results.isComplete());
    json.writeBooleanField("hasBaseline", assessment.baseline() != null);
    list("summary", assessment.summary());
    json.writeObjectFieldStart("checks");
    for (Map.Entry<Status, Integer> count : assessment.counts().entrySet()) {
      json.writeNumberField(count.getKey().toString(), count.getValue());
    }
    json.writeEndObject();
    findings();
    object("functions", results.functions());
    list("types", List.of(TypeKind.values()));
    cells();
    object("tables", results.setUps());
    json.writeEndObject();
  }

  private void findings() throws IOException {
    Set<Discovery> failures = Set.copyOf(assessment.failures());
    json.writeArrayFieldStart("findings");
    for (Discovery finding : assessment.results().findings()) {
      json.writeStartObject();
      fields(
          "name",
          finding.name(),
          "subject",
          finding.subject(),
          "gravity",
          finding.gravity(),
          "cause",
          finding.cause(),
          "query",
          finding.query(),
          "known",
          finding.known(),
          "script",
          finding.script());
      json.writeBooleanField("new", failures.contains(finding));
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void cells() throws IOException {
    Map<Check, List<Check>> cells =
        new TreeMap<>(
            Comparator.comparing(Check::family)
                .thenComparing(Check::label)
                .thenComparing(Check::type)
                .thenComparing(Check::mode, Comparator.comparing(ResultsJson::rankOf)));
    assessment
        .results()
        .checks()
        .forEach(check -> cells.computeIfAbsent(check, unused -> new ArrayList<>()).add(check));
    json.writeArrayFieldStart("cells");
    for (List<Check> checks : cells.values()) {
      checks.sort(Comparator.comparing(Check::status).reversed());
      Check worst = checks.get(0);
      json.writeStartObject();
      fields(
          "family",
          worst.family(),
          "label",
          worst.label(),
          "type",
          worst.type(),
          "mode",
          worst.mode(),
          "status",
          worst.status());
      json.writeNumberField("count", checks.size());
      json.writeArrayFieldStart("checks");
      for (Check check : checks.subList(0, Math.min(checks.size(), MOST_CHECKS_A_CELL))) {
        json.writeStartObject();
        fields(
            "text",
            check.text(),
            "status",
            check.status(),
            "detail",
            check.detail(),
            "finding",
            check.finding(),
            "table",
            check.sheet(),
            "script",
            check.script());
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static int rankOf(String mode) {
    return Stream.of(Mode.values()).map(Mode::toString).toList().indexOf(mode);
  }

  private void fields(Object... keysAndValues) throws IOException {
    for (int i = 0; i < keysAndValues.length; i += 2) {
      json.writeStringField(keysAndValues[i].toString(), keysAndValues[i + 1].toString());
    }
  }

  private void object(String key, Map<String, ?> values) throws IOException {
    json.writeObjectFieldStart(key);
    for (Map.Entry<String, ?> entry : values.entrySet()) {
      fields(entry.getKey(), entry.getValue());
    }
    json.writeEndObject();
  }

  private void list(String key, List<?> items) throws IOException {
    json.writeArrayFieldStart(key);
    for (Object item : items) {
      json.writeString(item.toString());
    }
    json.writeEndArray();
  }
}

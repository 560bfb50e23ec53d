package dev.touchstone.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.touchstone.analyzer.Outcome;
import dev.touchstone.config.Redaction;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.plan.Plan;
import dev.touchstone.report.Problem;
import dev.touchstone.script.SourceStatement;
import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes what the page's script shows, as JSON. Offsets count UTF-16 units, as JavaScript does. */
final class PageData {
  /**
   * A line that the page holds counts this many times more, which keeps the page small enough to
   * open.
   */
  private static final long COST_OF_WRITING = 3;

  private final JsonGenerator json;
  private final IdentityHashMap<SourceStatement, Integer> numbers = new IdentityHashMap<>();
  private List<Outline.Line> shown = List.of();
  private Redaction redaction = Redaction.of("", Settings.of(Dialect.LATEST));
  private long characters;

  PageData(JsonGenerator json) {
    this.json = json;
  }

  void write(List<Explanation> explanations) throws IOException {
    json.writeStartArray();
    for (Explanation explanation : explanations) {
      numbers.put(explanation.statement(), numbers.size());
      statement(explanation);
    }
    json.writeEndArray();
  }

  private void statement(Explanation explanation) throws IOException {
    SourceStatement statement = explanation.statement();
    redaction = explanation.redaction();
    json.writeStartObject();
    json.writeStringField("place", statement.firstLine());
    json.writeStringField("sql", Redaction.sql(statement.sql()));
    verdict(explanation);
    json.writeArrayFieldStart("names");
    for (Binding binding : explanation.bindings()) {
      name(binding);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("steps");
    shown = List.of();
    characters = 0;
    for (Trace.Run run : explanation.runs()) {
      steps(run, explanation.sites());
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void verdict(Explanation explanation) throws IOException {
    List<Problem> problems = Problem.of(explanation.statement(), explanation.outcome());
    if (!problems.isEmpty()) {
      Problem first = problems.get(0);

      json.writeStringField("verdict", first.severity());
      json.writeStringField("summary", first.start() + ": " + first.summary());
    } else if (explanation.outcome() instanceof Outcome.Resolved resolved) {
      json.writeStringField("verdict", "resolved");
      json.writeStringField("summary", redaction.apply(resolved.schema().sql()));
    } else {
      json.writeStringField("verdict", "accepted");
      json.writeStringField("summary", "Spark carries this command out.");
    }
  }

  private void name(Binding binding) throws IOException {
    json.writeStartObject();
    site("use", binding.use());
    json.writeBooleanField("isBound", binding.meaning() != null);
    json.writeArrayFieldStart("notes");
    note(
        binding.sentence(),
        binding.meaning() == null ? null : binding.meaning().definition(),
        false);
    for (Binding.Other other : binding.others()) {
      note(other.sentence(), other.meaning().definition(), other.tie() == Binding.Tie.SHADOWS);
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void note(String sentence, @Nullable Site site, boolean isShadowed) throws IOException {
    json.writeStartObject();
    json.writeStringField("text", redaction.apply(sentence));
    json.writeBooleanField("isShadowed", isShadowed);
    site("site", site);
    if (site != null) {
      json.writeStringField("place", site.position().toString());
    }
    json.writeEndObject();
  }

  private void steps(Trace.Run run, Sites sites) throws IOException {
    Plan whole = run.parsed();
    step("Parsed", null, whole);
    int left = run.steps().size();
    for (Step step : run.steps()) {
      if (characters > Outline.MOST_CHARACTERS_OF_STEPS) {
        step(left + " more steps", null, run.result());
        break;
      }
      whole = Replacement.apply(whole, step);
      step(step.rule(), sites.of(step.before().origin()), whole);
      left--;
    }
    step("Result", null, run.result());
  }

  /** A step holds only the lines that lie between those that stay at the top and at the bottom. */
  private void step(String rule, @Nullable Site site, Plan whole) throws IOException {
    List<Outline.Line> lines = Outline.of(whole, redaction);
    characters += Outline.characters(lines);
    int most = Math.min(shown.size(), lines.size());
    int top = 0;
    while (top < most && shown.get(top).equals(lines.get(top))) {
      top++;
    }
    int bottom = 0;
    while (top + bottom < most
        && shown.get(shown.size() - 1 - bottom).equals(lines.get(lines.size() - 1 - bottom))) {
      bottom++;
    }
    json.writeStartObject();
    json.writeStringField("rule", rule);
    site("site", site);
    json.writeNumberField("top", top);
    json.writeNumberField("bottom", bottom);
    rows(
        Row.diff(
            shown.subList(top, shown.size() - bottom), lines.subList(top, lines.size() - bottom)));
    json.writeEndObject();
    shown = lines;
  }

  private void rows(List<Row> rows) throws IOException {
    json.writeArrayFieldStart("rows");
    for (Row row : rows) {
      json.writeStartObject();
      json.writeStringField("mark", String.valueOf(row.mark()));
      json.writeNumberField("depth", row.line().depth());
      json.writeStringField("text", row.line().text());
      characters += COST_OF_WRITING * row.line().text().length();
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void site(String key, @Nullable Site site) throws IOException {
    if (site != null) {
      json.writeObjectFieldStart(key);
      json.writeNumberField("statement", Objects.requireNonNull(numbers.get(site.statement())));
      json.writeNumberField("start", site.start());
      json.writeNumberField("end", site.end());
      json.writeEndObject();
    }
  }
}

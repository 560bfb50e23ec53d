package dev.touchstone.transcript;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gathers the keys of an answer, in whatever order a line has them. */
final class AnswerFields {
  private @Nullable Answer verdict;
  private @Nullable List<Answer.Column> schema;
  private @Nullable String plan;
  private @Nullable String note;
  private @Nullable String fallback;
  private @Nullable Evaluation evaluation;

  void read(String key, JsonParser json) throws IOException {
    switch (key) {
      case "command" -> verdict = JsonValues.flag(json) ? new Answer.Accepted() : verdict;
      case "error" -> verdict = new Answer.Rejected(failure(json));
      case "unsupported" -> verdict = new Answer.Unsupported(JsonValues.string(json));
      case "schema" -> schema = JsonValues.list(json, AnswerFields::column);
      case "plan" -> plan = json.hasToken(JsonToken.VALUE_STRING) ? json.getText() : null;
      case "rows" -> evaluation = new Evaluation.Rows(JsonValues.list(json, AnswerFields::row));
      case "runError" -> evaluation = new Evaluation.Failed(failure(json));
      case "runUnsupported" -> evaluation = new Evaluation.Unsupported(JsonValues.string(json));
      case "note" -> note = json.getValueAsString();
      case "fallback" -> fallback = json.getValueAsString();
      default -> {}
    }
    json.skipChildren();
  }

  /** The answer, or null if the line had none of the keys that make one. */
  @Nullable Answer answer() {
    if (verdict != null || (schema == null && plan == null && evaluation == null)) {
      return verdict instanceof Answer.Rejected rejected
          ? new Answer.Rejected(rejected.error(), note)
          : verdict;
    }
    return new Answer.Resolved(
        Objects.requireNonNullElse(schema, List.of()), plan, evaluation, note, fallback);
  }

  private static List<@Nullable String> row(JsonParser json) throws IOException {
    List<@Nullable String> cells = new ArrayList<>();
    JsonValues.list(json, JsonValues::scalar).forEach(cell -> cells.add(cell.orElse(null)));
    return cells;
  }

  private static Answer.Column column(JsonParser json) throws IOException {
    JsonValues.expect(json, json.isExpectedStartArrayToken(), "[name, type, nullable]");
    json.nextToken();
    String name = JsonValues.string(json);
    json.nextToken();
    String type = JsonValues.string(json);
    json.nextToken();
    boolean nullable = JsonValues.flag(json);
    JsonValues.expect(json, json.nextToken() == JsonToken.END_ARRAY, "[name, type, nullable]");
    return new Answer.Column(name, type, nullable);
  }

  private static Failure failure(JsonParser json) throws IOException {
    JsonValues.expect(json, json.isExpectedStartObjectToken(), "an object");
    Map<String, String> texts = new HashMap<>();
    Map<String, String> parameters = Map.of();
    List<String> others = List.of();
    int line = 0;
    int position = 0;
    for (String key = JsonValues.nextKey(json); key != null; key = JsonValues.nextKey(json)) {
      switch (key) {
        case "parameters" -> parameters = parameters(json);
        case "otherConditions" -> others = JsonValues.list(json, JsonValues::string);
        case "line" -> line = json.getValueAsInt();
        case "position" -> position = json.getValueAsInt();
        default -> putText(texts, key, json);
      }
      json.skipChildren();
    }
    return new Failure(
        texts.getOrDefault("condition", ""),
        texts.get("sqlState"),
        parameters,
        texts.getOrDefault("phase", "other"),
        line > 0 ? new Failure.Place(line, position) : null,
        texts.get("message"),
        others);
  }

  private static Map<String, String> parameters(JsonParser json) throws IOException {
    Map<String, String> parameters = new LinkedHashMap<>();
    if (json.isExpectedStartObjectToken()) {
      for (String key = JsonValues.nextKey(json); key != null; key = JsonValues.nextKey(json)) {
        putText(parameters, key, json);
        json.skipChildren();
      }
    }
    return parameters;
  }

  private static void putText(Map<String, String> texts, String key, JsonParser json)
      throws IOException {
    String text = json.getValueAsString();
    if (text != null) {
      texts.put(key, text);
    }
  }
}

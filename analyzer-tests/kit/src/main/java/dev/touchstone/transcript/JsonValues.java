package dev.touchstone.transcript;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the value at a parser's current token, insisting on its kind. */
final class JsonValues {
  /** Reads one value. */
  @FunctionalInterface
  interface Reading<T> {
    T from(JsonParser json) throws IOException;
  }

  private JsonValues() {}

  /** Moves to the value of the object's next key, and returns the key; null at the end. */
  static @Nullable String nextKey(JsonParser json) throws IOException {
    String key = json.nextFieldName();
    if (key != null) {
      json.nextToken();
    }
    return key;
  }

  static String string(JsonParser json) throws IOException {
    expect(json, json.hasToken(JsonToken.VALUE_STRING), "a string");
    return json.getText();
  }

  /** The text of a string, a number or a boolean; empty for null. */
  static Optional<String> scalar(JsonParser json) throws IOException {
    expect(json, json.currentToken().isScalarValue(), "a string or null");
    return Optional.ofNullable(json.getValueAsString());
  }

  static boolean flag(JsonParser json) throws IOException {
    expect(json, json.currentToken().isBoolean(), "true or false");
    return json.getBooleanValue();
  }

  static <T> List<T> list(JsonParser json, Reading<T> element) throws IOException {
    expect(json, json.isExpectedStartArrayToken(), "an array");
    List<T> elements = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      elements.add(element.from(json));
    }
    return elements;
  }

  static void expect(JsonParser json, boolean found, String kind) throws IOException {
    if (!found) {
      String key = json.currentName();
      String place = key == null ? "" : " for \"" + key + "\"";
      throw new JsonParseException(json, "Expected " + kind + place + ".");
    }
  }
}

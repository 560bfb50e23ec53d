package dev.touchstone.project.source;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.touchstone.script.UnreadableInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads JSON into maps, lists and strings, and takes parts out of them. */
final class JsonTrees {
  private JsonTrees() {}

  /** The value at the current token. A scalar that is no string is just its token. */
  static Object read(JsonParser json) throws IOException {
    if (json.currentToken() == JsonToken.START_OBJECT) {
      Map<String, Object> members = new LinkedHashMap<>();
      for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
        json.nextToken();
        members.put(name, read(json));
      }
      return members;
    }
    if (json.currentToken() == JsonToken.START_ARRAY) {
      List<Object> items = new ArrayList<>();
      while (json.nextToken() != JsonToken.END_ARRAY) {
        items.add(read(json));
      }
      return items;
    }
    return json.hasToken(JsonToken.VALUE_STRING)
        ? json.getText()
        : Objects.requireNonNullElse(json.currentToken(), JsonToken.NOT_AVAILABLE);
  }

  /** Empty if there is no such object. */
  static Map<?, ?> object(@Nullable Object owner, String name) {
    return owner instanceof Map<?, ?> members && members.get(name) instanceof Map<?, ?> found
        ? found
        : Map.of();
  }

  /** The string under the first of the names that has one; empty if none does. */
  static String string(@Nullable Object owner, String... names) {
    for (String name : names) {
      if (owner instanceof Map<?, ?> members && members.get(name) instanceof String found) {
        return found;
      }
    }
    return "";
  }

  static UnreadableInputException invalid(String source, JsonProcessingException e) {
    String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
    return new UnreadableInputException(
        source + line, "this is not valid JSON: " + e.getOriginalMessage());
  }
}

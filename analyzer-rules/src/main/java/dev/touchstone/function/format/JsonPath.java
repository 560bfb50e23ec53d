package dev.touchstone.function.format;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.touchstone.function.Arguments;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code get_json_object}: what a path such as {@code $.a[*]['b']} selects as the text
 * streams by.
 */
final class JsonPath {
  /**
   * Spark passes over blanks before a name or a number, and before a step of the form {@code
   * ['a']}.
   */
  private static final Pattern STEP =
      Pattern.compile(
          "\\G(?:\\s*+(?<never>\\.\\*|\\['\\*'])|\\.\\s*+(?<name>[^.\\[]++)|\\s*+\\['\\s*+(?<quoted>[^']++)']|\\[(?:\\*|\\s*+(?<index>\\d{1,18}))])");

  /** A field by its name, an element by its index or, with neither, every element. */
  private record Step(@Nullable String name, long index) {
    static final Step EVERY = new Step(null, -1);
  }

  /** Where a match goes. */
  private enum Place {
    /** It is the whole result, so a string needs no quotes. */
    ALONE,
    IN_ARRAY,
    /** After {@code [*][*]}, where an array gives its elements. */
    FLATTENED
  }

  private final JsonParser parser;
  private final List<Step> steps;

  private JsonPath(JsonParser parser, List<Step> steps) {
    this.parser = parser;
    this.steps = steps;
  }

  static @Nullable Object select(Arguments arguments) {
    return steps(arguments.string(1))
        .flatMap(
            steps ->
                Json.read(
                    Json.PLAIN,
                    arguments.string(0),
                    parser ->
                        Json.written(
                            out ->
                                parser.hasCurrentToken()
                                    && new JsonPath(parser, steps).copy(0, Place.ALONE, out))))
        .orElse(null);
  }

  /**
   * Nothing for a path that is malformed, or that has a wildcard for fields, which matches none.
   */
  private static Optional<List<Step>> steps(String path) {
    if (!path.startsWith("$")) {
      return Optional.empty();
    }
    List<Step> steps = new ArrayList<>();
    String rest = path.substring(1);
    int end = 0;
    for (Matcher step = STEP.matcher(rest);
        step.find() && step.group("never") == null;
        end = step.end()) {
      String name = step.group("name") == null ? step.group("quoted") : step.group("name");
      steps.add(
          new Step(name, step.group("index") == null ? -1 : Long.parseLong(step.group("index"))));
    }
    return rest.substring(end).isBlank() ? Optional.of(steps) : Optional.empty();
  }

  /**
   * Writes what the steps from a position on select in the current value, and says whether there is
   * any.
   */
  private boolean copy(int at, Place place, JsonGenerator out) throws IOException {
    boolean isArray = parser.hasToken(JsonToken.START_ARRAY);
    if (at == steps.size()) {
      if (isArray && place == Place.FLATTENED) {
        return copyEach(at, place, out) > 0;
      }
      if (parser.hasToken(JsonToken.VALUE_STRING) && place == Place.ALONE) {
        out.writeRaw(parser.getText());
      } else {
        out.copyCurrentStructure(parser);
      }
      return true;
    }
    Step step = steps.get(at);
    if (step.name() != null && parser.hasToken(JsonToken.START_OBJECT)) {
      return copyField(at, place, out);
    }
    if (step.name() == null && isArray) {
      return isEvery(at) ? copyEvery(at, place, out) : copyElement(at, place, out);
    }
    parser.skipChildren();
    return false;
  }

  private boolean isEvery(int at) {
    return at < steps.size() && steps.get(at).equals(Step.EVERY);
  }

  /** The first field of the name that gives anything. One that is null does not. */
  private boolean copyField(int at, Place place, JsonGenerator out) throws IOException {
    boolean isFound = false;
    for (; Json.hasMore(parser); parser.skipChildren()) {
      boolean isWanted = !isFound && parser.currentName().equals(steps.get(at).name());
      if (parser.nextToken() != JsonToken.VALUE_NULL && isWanted) {
        isFound = copy(at + 1, place, out);
      }
    }
    return isFound;
  }

  private boolean copyElement(int at, Place place, JsonGenerator out) throws IOException {
    boolean isFound = false;
    for (long index = 0; Json.hasMore(parser); parser.skipChildren()) {
      if (index++ == steps.get(at).index()) {
        isFound = copy(at + 1, isEvery(at + 1) ? Place.IN_ARRAY : place, out);
      }
    }
    return isFound;
  }

  /** The matches as an array. Outside any other, a single match stands without one. */
  private boolean copyEvery(int at, Place place, JsonGenerator out) throws IOException {
    if (isEvery(at + 1)) {
      return copyArray(at + 2, Place.FLATTENED, out) > 0;
    }
    if (place == Place.IN_ARRAY) {
      return copyArray(at + 1, place, out) > 0;
    }
    StringWriter buffer = new StringWriter();
    int count;
    try (JsonGenerator aside = Json.PLAIN.createGenerator(buffer)) {
      count = copyArray(at + 1, place == Place.ALONE ? Place.IN_ARRAY : place, aside);
    }
    String array = buffer.toString();
    if (count > 0) {
      out.writeRawValue(count > 1 ? array : array.substring(1, array.length() - 1));
    }
    return count > 0;
  }

  private int copyArray(int at, Place place, JsonGenerator out) throws IOException {
    out.writeStartArray();
    int count = copyEach(at, place, out);
    out.writeEndArray();
    return count;
  }

  private int copyEach(int at, Place place, JsonGenerator out) throws IOException {
    int count = 0;
    while (Json.hasMore(parser)) {
      count += copy(at, place, out) ? 1 : 0;
    }
    return count;
  }
}

package dev.touchstone.function.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.touchstone.function.Arguments;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Utf8;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Computes the functions that look at the top level of a JSON text. A malformed one gives NULL. */
public final class JsonQueries {
  private JsonQueries() {}

  static @Nullable Object arrayLength(Arguments arguments) {
    return Json.read(
            Json.PLAIN,
            arguments.string(0),
            parser -> {
              if (!parser.hasToken(JsonToken.START_ARRAY)) {
                return null;
              }
              int length = 0;
              for (; Json.hasMore(parser); parser.skipChildren()) {
                length++;
              }
              return length;
            })
        .orElse(null);
  }

  static @Nullable Object keys(Arguments arguments) {
    List<String> keys = new ArrayList<>();
    return forEachField(
            arguments.string(0), parser -> keys.add(Utf8.fromJava(parser.currentName())))
        ? keys
        : null;
  }

  /**
   * The one row of {@code json_tuple}. Of two fields of one name, the last that is not null counts.
   */
  public static Object tuple(Arguments arguments) {
    List<@Nullable Object> wanted = arguments.all().subList(1, arguments.count());
    Map<String, String> found = new HashMap<>();
    boolean isObject =
        !arguments.isNull(0)
            && forEachField(
                arguments.string(0),
                parser -> {
                  String name = parser.currentName();
                  Budget.scan(wanted.size());
                  String text = wanted.contains(name) ? Json.text(parser) : null;
                  return text == null ? null : found.put(name, text);
                });
    return List.of(wanted.stream().map(name -> isObject ? found.get(name) : null).toList());
  }

  /** Shows the parser at each field's value, and says whether the text is a whole object. */
  private static boolean forEachField(String text, Json.Work<JsonParser, ?> action) {
    return Json.read(
            Json.PLAIN,
            text,
            parser -> {
              if (!parser.hasToken(JsonToken.START_OBJECT)) {
                return false;
              }
              for (; Json.hasMore(parser); parser.skipChildren()) {
                parser.nextToken();
                action.with(parser);
              }
              return true;
            })
        .orElse(false);
  }
}

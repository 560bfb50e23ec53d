package dev.touchstone.function.format;

import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.tree.Origin;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes standard JSON. An object is a map, an array a list, a whole number a {@link
 * BigInteger} and any other a {@link Double}. Spark's reader forgives more than the standard does,
 * so text that breaks the standard is declined, not taken as malformed.
 */
public final class Json {
  private static final int DEEPEST = 200;
  private static final String ESCAPES = "\"\\bfnrt";
  private static final String ESCAPED = "\"\\\b\f\n\r\t";
  private static final Pattern TOKEN =
      Pattern.compile(
          """
          \\G[ \\t\\r\\n]*+([{}\\[\\]:,]|true|false|null|\\z\
          |-?(?:0|[1-9]\\d*+)(?:\\.\\d++)?(?:[eE][-+]?\\d++)?\
          |"(?:[^"\\\\\\x00-\\x1f]++|\\\\["\\\\/bfnrt]|\\\\u\\p{XDigit}{4})*+")""");
  private static final Pattern ESCAPE = Pattern.compile("\\\\(u....|.)");

  private final Matcher tokens;
  private String token = "";

  private Json(String text) {
    this.tokens = TOKEN.matcher(text);
  }

  /** The value of a document. */
  public static @Nullable Object parse(String text) {
    Json reader = new Json(text);
    reader.advance();
    Object value = reader.value(0);
    if (!reader.token.isEmpty()) {
      throw declined();
    }
    return value;
  }

  /** A value as Spark selects it: a string without its quotes, anything else as JSON. */
  public static @Nullable String selected(@Nullable Object value) {
    return value == null ? null : value instanceof String text ? text : write(value);
  }

  static String write(@Nullable Object value) {
    if (value instanceof Map<?, ?> object) {
      return object.entrySet().stream()
          .map(entry -> write(entry.getKey()) + ":" + write(entry.getValue()))
          .collect(Collectors.joining(",", "{", "}"));
    }
    if (value instanceof List<?> array) {
      return array.stream().map(Json::write).collect(Collectors.joining(",", "[", "]"));
    }
    if (value instanceof String text) {
      return text.chars().mapToObj(Json::escape).collect(Collectors.joining("", "\"", "\""));
    }
    return String.valueOf(value);
  }

  private static String escape(int character) {
    int index = ESCAPED.indexOf(character);
    if (index >= 0) {
      return "\\" + ESCAPES.charAt(index);
    }
    return character < ' ' ? "\\u%04X".formatted(character) : String.valueOf((char) character);
  }

  private @Nullable Object value(int depth) {
    String first = token;
    if (depth > DEEPEST || "}]:,".contains(first)) {
      throw declined();
    }
    advance();
    return switch (first.charAt(0)) {
      case '{' -> object(depth);
      case '[' -> array(depth);
      case '"' ->
          ESCAPE
              .matcher(first.substring(1, first.length() - 1))
              .replaceAll(match -> Matcher.quoteReplacement(unescape(match.group(1))));
      case 't', 'f' -> first.equals("true");
      case 'n' -> null;
      default -> first.matches("-?\\d+") ? new BigInteger(first) : (Object) Double.valueOf(first);
    };
  }

  private Object object(int depth) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    while (!accept("}")) {
      if (!((object.isEmpty() || accept(","))
          && value(depth + 1) instanceof String key
          && accept(":")
          && !object.containsKey(key))) {
        throw declined();
      }
      object.put(key, value(depth + 1));
    }
    return object;
  }

  private Object array(int depth) {
    List<@Nullable Object> array = new ArrayList<>();
    while (!accept("]")) {
      if (!array.isEmpty() && !accept(",")) {
        throw declined();
      }
      array.add(value(depth + 1));
    }
    return array;
  }

  private static String unescape(String escape) {
    if (escape.length() > 1) {
      return String.valueOf((char) HexFormat.fromHexDigits(escape.substring(1)));
    }
    return escape.equals("/") ? escape : String.valueOf(ESCAPED.charAt(ESCAPES.indexOf(escape)));
  }

  private boolean accept(String expected) {
    boolean found = token.equals(expected);
    if (found) {
      advance();
    }
    return found;
  }

  private void advance() {
    if (!tokens.find()) {
      throw declined();
    }
    token = tokens.group(1);
  }

  private static FaultException declined() {
    return Fault.unsupported(Feature.LENIENT_JSON, Origin.NONE).raise();
  }
}

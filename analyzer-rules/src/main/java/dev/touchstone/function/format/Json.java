package dev.touchstone.function.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Utf8;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Jackson, set up as Spark has it. Names are not interned, so that no text outlives its call. */
public final class Json {
  /** Works with a parser or a generator. */
  @FunctionalInterface
  interface Work<T, R> {
    @Nullable R with(T tool) throws IOException;
  }

  /** For the functions that take no options. */
  static final JsonFactory PLAIN =
      builder()
          .enable(
              JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .build();

  private Json() {}

  private static JsonFactoryBuilder builder() {
    return new JsonFactoryBuilder()
        .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
        .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES);
  }

  static JsonFactory factory(FormatOptions options) {
    if (options.get("lineSep").filter(String::isEmpty).isPresent()) {
      throw options.call().crash("The option lineSep cannot be empty.");
    }
    return builder()
        .configure(JsonReadFeature.ALLOW_JAVA_COMMENTS, options.flag("allowComments", false))
        .configure(
            JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
            options.flag("allowUnquotedFieldNames", false))
        .configure(JsonReadFeature.ALLOW_SINGLE_QUOTES, options.flag("allowSingleQuotes", true))
        .configure(
            JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS,
            options.flag("allowNumericLeadingZeros", false))
        .configure(
            JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, options.flag("allowNonNumericNumbers", true))
        .configure(
            JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER,
            options.flag("allowBackslashEscapingAnyCharacter", false))
        .configure(
            JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
            options.flag("allowUnquotedControlChars", false))
        .build();
  }

  /**
   * What the work makes of a parser at the first token, unless the text is malformed as far as it
   * reads.
   */
  static <R> Optional<R> read(JsonFactory factory, String text, Work<JsonParser, R> work) {
    Budget.cells(text.length() / 2);
    try (JsonParser parser = factory.createParser(text)) {
      parser.nextToken();
      return Optional.ofNullable(work.with(parser));
    } catch (IOException malformed) {
      return Optional.empty();
    }
  }

  /**
   * A document as maps, lists, strings, numbers and booleans, unless it is malformed or only null.
   */
  public static Optional<Object> tree(String text) {
    return read(PLAIN, text, Json::tree);
  }

  private static @Nullable Object tree(JsonParser parser) throws IOException {
    if (parser.hasToken(JsonToken.START_OBJECT)) {
      Map<String, @Nullable Object> fields = new LinkedHashMap<>();
      while (hasMore(parser)) {
        parser.nextToken();
        fields.put(parser.currentName(), tree(parser));
      }
      return fields;
    }
    if (parser.hasToken(JsonToken.START_ARRAY)) {
      List<@Nullable Object> elements = new ArrayList<>();
      while (hasMore(parser)) {
        elements.add(tree(parser));
      }
      return elements;
    }
    JsonToken token = Objects.requireNonNullElse(parser.currentToken(), JsonToken.VALUE_NULL);
    return token.isNumeric()
        ? parser.getNumberValue()
        : token.isBoolean() ? (Object) parser.getBooleanValue() : parser.getValueAsString();
  }

  /** Moves to the next element or field, and says whether there is one. */
  static boolean hasMore(JsonParser parser) throws IOException {
    JsonToken token = parser.nextToken();
    return token != null && !token.isStructEnd();
  }

  /**
   * The text that the work writes, if it says that there is any. Written as bytes, it escapes
   * surrogates.
   */
  static @Nullable String written(Work<JsonGenerator, Boolean> work) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonGenerator out = PLAIN.createGenerator(bytes)) {
      if (!Objects.equals(work.with(out), true)) {
        return null;
      }
    }
    return Utf8.of(bytes.toByteArray());
  }

  /**
   * The value at the parser as a string value: a string without its quotes, anything else as JSON.
   */
  static @Nullable String text(JsonParser parser) throws IOException {

    return written(
        out -> {
          if (parser.hasToken(JsonToken.VALUE_STRING)) {
            out.writeRaw(parser.getText());
          } else {
            out.copyCurrentStructure(parser);
          }
          return !parser.hasToken(JsonToken.VALUE_NULL);
        });
  }
}

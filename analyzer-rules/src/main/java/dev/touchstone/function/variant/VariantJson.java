package dev.touchstone.function.variant;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Utf8;
import dev.touchstone.type.value.Variant;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads JSON as a variant. */
public final class VariantJson {
  private static final JsonFactory JSON = new JsonFactory();

  private VariantJson() {}

  /** The first value in the text, or null if it is malformed. What follows it is not read. */
  static @Nullable Variant parse(String text, Settings settings) {
    try (JsonParser parser = JSON.createParser(text)) {
      return parser.nextToken() == null ? null : read(parser, settings);
    } catch (IOException malformed) {
      return null;
    }
  }

  /** The value that begins at the parser's token. */
  public static Variant read(JsonParser parser, Settings settings) throws IOException {
    Budget.cells(1);
    switch (parser.currentToken()) {
      case START_OBJECT -> {
        Map<String, Variant> fields = new HashMap<>();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
          parser.nextToken();
          if (fields.put(name, read(parser, settings)) != null
              && !settings.get(SqlConf.VARIANT_DUPLICATE_KEYS)) {
            throw new IOException("The key " + name + " stands twice.");
          }
        }
        return Variant.object(fields);
      }
      case START_ARRAY -> {
        List<Variant> elements = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          elements.add(read(parser, settings));
        }
        return Variant.array(elements);
      }
      default -> {
        return scalar(parser);
      }
    }
  }

  private static Variant scalar(JsonParser parser) throws IOException {
    return switch (parser.currentToken()) {
      case VALUE_STRING -> Variant.scalar(Utf8.fromJava(parser.getText()), AtomicType.STRING);
      case VALUE_TRUE, VALUE_FALSE -> Variant.scalar(parser.getBooleanValue(), AtomicType.BOOLEAN);
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(parser);
      default -> Variant.NULL;
    };
  }

  /** A number is exact if it has no exponent, and a decimal can hold it. */
  private static Variant number(JsonParser parser) throws IOException {
    if (parser.hasToken(JsonToken.VALUE_NUMBER_INT)
        && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER) {
      return Variant.scalar(parser.getLongValue(), AtomicType.LONG);
    }
    if (parser.getText().matches("[-.\\d]+")) {
      BigDecimal exact = new BigDecimal(parser.getText());
      DecimalType type = DecimalType.of(exact);
      if (type.precision() <= DecimalType.MAX_PRECISION) {
        return Variant.scalar(exact, type);
      }
    }
    return Variant.scalar(parser.getDoubleValue(), AtomicType.DOUBLE);
  }
}

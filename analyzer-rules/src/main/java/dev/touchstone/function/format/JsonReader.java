package dev.touchstone.function.format;

import static dev.touchstone.error.Condition.MALFORMED_RECORD_IN_PARSING__CANNOT_PARSE_JSON_ARRAYS_AS_STRUCTS;
import static dev.touchstone.error.Condition.MALFORMED_RECORD_IN_PARSING__CANNOT_PARSE_STRING_AS_DATATYPE;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.touchstone.coercion.Numbers;
import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.variant.VariantJson;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Bytes;
import dev.touchstone.type.value.DateTimes;
import dev.touchstone.type.value.MapValue;
import dev.touchstone.type.value.Utf8;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code from_json}. A value that does not fit its type is NULL in the nearest struct
 * around it, and marks the record as malformed.
 */
final class JsonReader {
  /** The value at the parser does not fit its type. */
  private static final class Misfit extends IOException {
    private static final long serialVersionUID = 1;
  }

  private final FormatOptions options;
  private final Records records;
  private final JsonParser parser;
  private final Settings settings;
  private boolean isMalformed;

  /** Spark's error for the first misfit, if it has one of its own. */
  private @Nullable FaultException firstError;

  private JsonReader(FormatOptions options, Records records, JsonParser parser) {
    this.options = options;
    this.records = records;
    this.parser = parser;
    this.settings = options.call().settings();
  }

  static @Nullable Object read(Arguments arguments) {
    FormatOptions options = new FormatOptions(arguments, 2);
    JsonFactory factory = Json.factory(options);
    Records records = new Records(options);
    return Json.read(
            factory,
            arguments.string(0),
            parser -> Optional.ofNullable(new JsonReader(options, records, parser).record()))
        .orElseGet(() -> Optional.ofNullable(records.bad(null, arguments.raw(0))))
        .orElse(null);
  }

  private @Nullable Object record() throws IOException {
    DataType schema = records.schema();
    if (!parser.hasCurrentToken()) {
      return null;
    }
    if (schema instanceof StructType
        && parser.hasToken(JsonToken.START_ARRAY)
        && records.failsFast()) {
      throw options
          .call()
          .error(
              MALFORMED_RECORD_IN_PARSING__CANNOT_PARSE_JSON_ARRAYS_AS_STRUCTS,
              options.call().string(0));
    }
    Object value;
    if (parser.hasToken(JsonToken.START_OBJECT) && schema instanceof StructType struct) {
      value = struct(struct, true);
    } else if (parser.hasToken(JsonToken.START_OBJECT)
        && schema instanceof ArrayType array
        && array.element() instanceof StructType struct) {
      value = List.of(struct(struct, false));
    } else {
      value = value(schema);
    }
    if (firstError != null && records.failsFast()) {
      throw firstError;
    }
    return isMalformed || value == null
        ? records.bad(value, options.call().raw(0))
        : records.good(value);
  }

  private @Nullable Object value(DataType type) throws IOException {
    Budget.step();
    if (parser.hasToken(JsonToken.FIELD_NAME)) {
      parser.nextToken();
    }
    if (type.isVariant()) {
      return VariantJson.read(parser, settings);
    }
    if (parser.hasToken(JsonToken.VALUE_NULL) || type.isVoid()) {
      parser.skipChildren();
      return null;
    }
    if (type.isString()) {
      return parser.hasToken(JsonToken.VALUE_STRING)
          ? Utf8.fromJava(parser.getText())
          : Json.text(parser);
    }
    JsonToken token = parser.currentToken();
    if (token == JsonToken.START_OBJECT && type instanceof StructType struct) {
      return struct(struct, false);
    }
    if (token == JsonToken.START_OBJECT && type instanceof MapType map) {
      return map(map);
    }
    if (token == JsonToken.START_ARRAY && type instanceof ArrayType array) {
      List<@Nullable Object> elements = new ArrayList<>();
      while (Json.hasMore(parser)) {
        elements.add(value(array.element()));
      }
      return elements;
    }
    if (token == JsonToken.VALUE_STRING) {
      return type.isBinary() ? Bytes.of(parser.getBinaryValue()) : ofString(parser.getText(), type);
    }
    if (token != null && token.isBoolean() && type.isBoolean()) {
      return parser.getBooleanValue();
    }
    if (token != null && token.isNumeric()) {
      return ofNumber(type);
    }
    throw new Misfit();
  }

  private Object struct(StructType struct, boolean isRoot) throws IOException {
    List<@Nullable Object> fields =
        new ArrayList<>(Collections.nCopies(Budget.cells(struct.fields().size()), null));
    List<String> names = struct.fields().collect(StructField::name).castToList();
    while (parser.nextToken() != null && !parser.hasToken(JsonToken.END_OBJECT)) {
      Budget.scan(names.size());
      int position = names.lastIndexOf(parser.currentName());
      try {
        if (position < 0) {
          parser.skipChildren();
        } else {
          fields.set(position, value(struct.fields().get(position).type()));
        }
      } catch (IOException e) {
        if (position < 0 || !(isRoot || settings.get(SqlConf.JSON_PARTIAL_RESULTS))) {
          throw e;
        }
        isMalformed = true;
        parser.skipChildren();
      }
    }
    return fields;
  }

  /** A value that does not fit spoils the map, but only once all of it is read. Keys may repeat. */
  private Object map(MapType type) throws IOException {
    List<Object> keys = new ArrayList<>();
    List<@Nullable Object> values = new ArrayList<>();
    while (parser.nextToken() != null && !parser.hasToken(JsonToken.END_OBJECT)) {
      keys.add(Utf8.fromJava(String.valueOf(parser.currentName())));
      try {
        values.add(value(type.value()));
      } catch (IOException e) {
        if (!settings.get(SqlConf.JSON_PARTIAL_RESULTS)) {
          throw e;
        }
        parser.skipChildren();
      }
    }
    if (values.size() < keys.size()) {
      throw new Misfit();
    }
    return new MapValue(keys, values);
  }

  private Object ofNumber(DataType type) throws IOException {
    if (type.isFloatingPoint()) {
      return type == AtomicType.FLOAT
          ? (Object) parser.getFloatValue()
          : (Object) parser.getDoubleValue();
    }
    if (type instanceof DecimalType && !parser.isNaN()) {
      return options.decimal(parser.getDecimalValue(), type).orElseThrow(Misfit::new);
    }
    if (parser.hasToken(JsonToken.VALUE_NUMBER_INT) && type instanceof AtomicType atomic) {
      return switch (atomic) {
        case BYTE -> Byte.valueOf(parser.getByteValue());
        case SHORT -> Short.valueOf(parser.getShortValue());
        case INT -> Integer.valueOf(parser.getIntValue());
        case LONG -> Long.valueOf(parser.getLongValue());
        case TIMESTAMP -> Long.valueOf(parser.getLongValue() * DateTimes.MICROS_PER_SECOND);
        default -> throw new Misfit();
      };
    }
    throw new Misfit();
  }

  private @Nullable Object ofString(String text, DataType type) throws IOException {

    if (type.isCalendarInterval()) {
      return options.interval(text, type).orElse(null);
    }
    if (text.isEmpty()) {
      if (settings.get(SqlConf.JSON_EMPTY_STRINGS)
          && !type.isFloatingPoint()
          && !FormatOptions.hasPattern(type)) {
        return null;
      }
      throw new Misfit();
    }
    if (type.isFloatingPoint()) {
      return nonNumber(text, type);
    }
    if (type.isDate()
        && options.read(text, type).isEmpty()
        && options.get("dateFormat").isEmpty()
        && text.matches("[-+]?\\d{1,9}")) {
      // Spark 1.5 wrote a date as its number of days.
      return Integer.valueOf(text);
    }

    Optional<?> value =
        FormatOptions.hasPattern(type)
            ? options.read(text, type)
            : type instanceof DecimalType
                ? options.decimal(text).flatMap(number -> options.decimal(number, type))
                : type.isInterval() ? options.interval(text, type) : Optional.empty();
    return value.orElseThrow(Misfit::new);
  }

  private Object nonNumber(String text, DataType type) throws IOException {
    if (options.flag("allowNonNumericNumbers", true) && text.matches("NaN|[+-]INF|[+-]?Infinity")) {
      return Numbers.convert(Double.valueOf(text.replace("INF", "Infinity")), type, true);
    }
    if (!isMalformed && firstError == null) {
      firstError =
          options
              .call()
              .error(
                  MALFORMED_RECORD_IN_PARSING__CANNOT_PARSE_STRING_AS_DATATYPE,
                  options.call().string(0),
                  Quote.id(String.valueOf(parser.currentName())),
                  Quote.string(text),
                  type.className());
    }
    throw new Misfit();
  }
}

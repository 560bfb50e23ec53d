package dev.touchstone.function.format;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.touchstone.config.SqlConf;
import dev.touchstone.function.Arguments;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructType;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Bytes;
import dev.touchstone.type.value.MapValue;
import dev.touchstone.type.value.Utf8;
import dev.touchstone.type.value.ValueText;
import dev.touchstone.type.value.Values;
import dev.touchstone.type.value.Variant;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Computes {@code to_json}. */
final class JsonWriter {
  private record Member(String name, @Nullable Object value, DataType type) {}

  private final FormatOptions options;
  private final JsonGenerator out;

  private JsonWriter(FormatOptions options, JsonGenerator out) {
    this.options = options;
    this.out = out;
  }

  static Object write(Arguments arguments) {
    FormatOptions options = new FormatOptions(arguments, 1);
    options.checkPatterns();
    Budget.value(arguments.value(0));
    StringWriter text = new StringWriter();
    try (JsonGenerator out = Json.factory(options).createGenerator(text)) {
      if (options.flag("pretty", false)) {
        out.useDefaultPrettyPrinter();
      }
      if (options.flag("writeNonAsciiCharacterAsCodePoint", false)) {
        out.setHighestNonEscapedChar(0x7F);
      }
      new JsonWriter(options, out).value(arguments.value(0), arguments.type(0));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private void value(@Nullable Object value, DataType type) throws IOException {
    if (value instanceof List<?> elements && type instanceof ArrayType array) {
      out.writeStartArray();
      for (Object element : elements) {
        value(element, array.element());
      }
      out.writeEndArray();
    } else if (value != null && type.isComplex()) {
      out.writeStartObject();
      for (Member member : members(value, type)) {
        Budget.characters(member.name().length());
        out.writeFieldName(member.name());
        value(member.value(), member.type());
      }
      out.writeEndObject();
    } else if (value != null && (FormatOptions.hasPattern(type) || type.isInterval())) {
      out.writeString(
          FormatOptions.hasPattern(type)
              ? options.write(value, type)
              : ValueText.of(value, type, ZoneOffset.UTC));
    } else if (value instanceof Variant variant) {
      out.writeRawValue(variant.json(options.zone()));
    } else if (value instanceof Bytes bytes && type.isBinary()) {
      out.writeBinary(bytes.array());
    } else if (value == null || type.isNumeric() || type.isBoolean() || type.isString()) {
      out.writeObject(value instanceof String text ? Utf8.toJava(text) : value);
    } else {
      throw options.call().unsupported("of a value of type " + type.sql());
    }
  }

  private List<Member> members(Object value, DataType type) {
    List<Member> members = new ArrayList<>();
    if (value instanceof MapValue map && type instanceof MapType mapType) {
      for (int i = 0; i < map.size(); i++) {
        members.add(new Member(key(map.keys().get(i)), map.values().get(i), mapType.value()));
      }
    } else {
      ((StructType) type)
          .fields()
          .forEachWithIndex(
              (field, i) ->
                  members.add(
                      new Member(field.name(), Values.elements(value).get(i), field.type())));
      if (options.flag(
          "ignoreNullFields", options.call().settings().get(SqlConf.JSON_IGNORE_NULL_FIELDS))) {
        members.removeIf(member -> member.value() == null);
      }
    }
    if (options.flag("sortKeys", false)) {
      members.sort(Comparator.comparing(Member::name));
    }
    return members;
  }

  /** A key shows as Spark stores it: a date as its number of days. */
  private String key(@Nullable Object key) {
    if (key instanceof Bytes) {
      throw options.call().unsupported("of a map with binary keys");
    }
    return key instanceof List<?> parts
        ? parts.stream().map(this::key).collect(Collectors.joining(",", "[", "]"))
        : Utf8.toJava(String.valueOf(key));
  }
}

package dev.touchstone.function.xml;

import static dev.touchstone.error.Condition.MALFORMED_RECORD_IN_PARSING__WITHOUT_SUGGESTION;
import static dev.touchstone.error.Condition.PARSE_MODE_UNSUPPORTED;

import dev.touchstone.coercion.Conversion;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Arguments;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructType;
import dev.touchstone.type.value.MapValue;
import dev.touchstone.type.value.Values;
import dev.touchstone.type.value.Variant;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Computes {@code from_xml}. */
record XmlReader(XmlOptions options) {
  /** What a text that does not fit its type reads as. */
  private static final Object MISFIT = new Object();

  /** Spark keeps more entries of a map in the order of their hashes. */
  private static final int MOST_ORDERED_ENTRIES = 4;

  /** Spark stops at the first field that does not fit, and keeps those before it. */
  @Nullable Object read() {
    Arguments call = options.call;
    String mode = options.get("mode", "PERMISSIVE").toUpperCase(Locale.ROOT);
    if (mode.equals("DROPMALFORMED")) {
      throw call.error(PARSE_MODE_UNSUPPORTED, mode);
    }
    XmlElement root = XmlElement.parse(call.string(0));
    if (!(call.call().dataType() instanceof StructType struct)) {
      if (root == null) {
        throw call.unsupported("of malformed XML as a variant");
      }
      return variant(root);
    }
    List<@Nullable Object> row = emptyRow(struct);
    if (root != null && fill(row, root, struct)) {
      return row;
    }
    if (mode.equals("FAILFAST")) {
      throw call.error(
          MALFORMED_RECORD_IN_PARSING__WITHOUT_SUGGESTION, Literal.of(row, struct).toString());
    }
    int corrupt = indexOf(struct, options.get("columnNameOfCorruptRecord", "_corrupt_record"));
    if (corrupt >= 0) {
      if (!struct.fields().get(corrupt).type().isString()) {
        throw call.unsupported("with a column for corrupt records that is no string");
      }
      row.set(corrupt, call.string(0));
    }
    return row;
  }

  private static List<@Nullable Object> emptyRow(StructType struct) {
    return new ArrayList<>(Collections.nCopies(struct.fields().size(), null));
  }

  private int indexOf(StructType struct, String name) {
    return struct
        .fields()
        .detectIndex(field -> options.call.settings().sameName(field.name(), name));
  }

  /**
   * Whether every field fits. An array gathers all elements of its name; any other field takes the
   * last.
   */
  private boolean fill(List<@Nullable Object> row, XmlElement element, StructType struct) {
    for (Map.Entry<String, XmlElement> field : element.fields(options)) {
      int index = indexOf(struct, field.getKey());
      if (index < 0) {
        continue;
      }
      DataType type = struct.fields().get(index).type();
      if (type instanceof ArrayType array) {
        if (row.get(index) == null) {
          row.set(index, new ArrayList<>());
        }
        Values.elements(Objects.requireNonNull(row.get(index)))
            .add(fitting(convert(field.getValue(), array.element())));
        continue;
      }
      Object value = convert(field.getValue(), type);
      if (value == MISFIT && !field.getValue().name().isEmpty()) {
        return false;
      }
      row.set(index, fitting(value));
    }
    return true;
  }

  private @Nullable Object fitting(@Nullable Object value) {
    if (value == MISFIT) {
      throw options.call.unsupported("of a nested value that does not fit its type");
    }
    return value;
  }

  private @Nullable Object convert(XmlElement element, DataType type) {
    if (type.isVariant()) {
      return variant(element);
    }
    if (type instanceof StructType struct) {
      List<@Nullable Object> row = emptyRow(struct);
      return fitting(fill(row, element, struct) ? row : MISFIT);
    }
    if (type instanceof MapType map && element.hasElements()) {
      Map<Object, @Nullable Object> entries = new LinkedHashMap<>();
      element
          .fields(options)
          .forEach(
              field ->
                  entries.put(field.getKey(), fitting(convert(field.getValue(), map.value()))));
      return entries.size() > MOST_ORDERED_ENTRIES
          ? fitting(MISFIT)
          : new MapValue(List.copyOf(entries.keySet()), new ArrayList<>(entries.values()));
    }
    String text = element.inner().trim();
    if (text.equals(options.get("nullValue")) || (text.isEmpty() && !type.isString())) {
      return null;
    }
    if (type.isString()) {
      return text;
    }
    return element.hasElements() || type.isComplex()
        ? fitting(MISFIT)
        : Objects.requireNonNullElse(scalar(text, type), MISFIT);
  }

  private @Nullable Object scalar(String text, DataType type) {
    if (type.isDateTime()) {
      return options.parse(text, type);
    }
    if (type.isBoolean()) {
      return text.matches("(?i)true|1")
          ? Boolean.TRUE
          : text.matches("(?i)false|0") ? Boolean.FALSE : null;
    }
    if (!type.isNumeric() || (type.isFractional() && !text.matches(XmlSchemas.NUMBER + "|\\D+"))) {
      return fitting(MISFIT);
    }
    return Conversion.evaluate(
        text, AtomicType.STRING, type, Cast.Mode.TRY, options.call.settings());
  }

  /** Fields of one name become an array. */
  private Variant variant(XmlElement element) {
    if (element.hasElements() || !options.attributesOf(element).isEmpty()) {
      Map<String, List<Variant>> fields = new HashMap<>();
      element
          .fields(options)
          .forEach(
              field ->
                  fields
                      .computeIfAbsent(field.getKey(), name -> new ArrayList<>())
                      .add(variant(field.getValue())));
      return Variant.object(
          fields.entrySet().stream()
              .collect(
                  Collectors.toMap(
                      Map.Entry::getKey,
                      field ->
                          field.getValue().size() == 1
                              ? field.getValue().get(0)
                              : Variant.array(field.getValue()))));
    }
    String text = element.inner().trim();
    if (text.isEmpty() || text.equals(options.get("nullValue"))) {
      return Variant.NULL;
    }
    if (text.matches("true|false")) {
      return Variant.scalar(Boolean.valueOf(text), AtomicType.BOOLEAN);
    }
    if (text.matches("[+-]?\\d{1,18}")) {
      return Variant.scalar(Long.valueOf(text), AtomicType.LONG);
    }
    if (text.matches("[+-]?\\d{1,19}\\.\\d{1,19}")) {
      return Variant.scalar(new BigDecimal(text), DecimalType.SYSTEM_DEFAULT);
    }
    if (text.replace(",", "").matches(XmlSchemas.NUMBER)) {
      throw options.call.unsupported("of such a number in a variant");
    }
    return Variant.scalar(text, AtomicType.STRING);
  }
}

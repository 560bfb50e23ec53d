package dev.touchstone.type.value;

import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.VariantType;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A value of type VARIANT.
 *
 * @param value a scalar as any value of its type is kept; or null, a list of variants, or a sorted
 *     map of them
 * @param type the scalar's type, VOID for JSON's null, and VARIANT for an array or an object
 */
public record Variant(@Nullable Object value, DataType type) {
  public static final Variant NULL = new Variant(null, AtomicType.NULL);

  /** A scalar. Every integer is a BIGINT, and a decimal has no zeros at its end. */
  public static Variant scalar(Object value, DataType type) {
    if (value instanceof BigDecimal decimal) {
      BigDecimal stripped = decimal.stripTrailingZeros();
      return new Variant(
          stripped.setScale(Math.max(stripped.scale(), 0)), DecimalType.of(stripped));
    }
    return type.isIntegral()
        ? new Variant(((Number) value).longValue(), AtomicType.LONG)
        : new Variant(value, type.withoutCollations());
  }

  public static Variant array(List<Variant> elements) {
    return new Variant(elements, VariantType.VARIANT);
  }

  public static Variant object(Map<String, Variant> fields) {
    return new Variant(new TreeMap<>(fields), VariantType.VARIANT);
  }

  /** The elements, if it is an array. */
  @SuppressWarnings("unchecked") // Only array() makes one with a list.
  public @Nullable List<Variant> elements() {
    return value instanceof List ? (List<Variant>) value : null;
  }

  /** The fields in the order of their names, if it is an object. */
  @SuppressWarnings("unchecked") // Only object() makes one with a map.
  public @Nullable SortedMap<String, Variant> fields() {
    return value instanceof Map ? (SortedMap<String, Variant>) value : null;
  }

  /** As JSON, with timestamps in the zone. */
  public String json(ZoneId zone) {
    StringBuilder json = new StringBuilder();
    write(json, zone);
    return json.toString();
  }

  @Override
  public String toString() {
    return json(ZoneOffset.UTC);
  }

  private void write(StringBuilder json, ZoneId zone) {
    Budget.step();
    List<Variant> elements = elements();
    Map<String, Variant> fields = fields();
    int start = json.length() + 1;
    if (elements != null) {
      json.append('[');
      elements.forEach(
          element -> element.write(json.append(json.length() > start ? "," : ""), zone));
      json.append(']');
    } else if (fields != null) {
      json.append('{');
      fields.forEach(
          (name, field) ->
              field.write(
                  quote(name, json.append(json.length() > start ? "," : "")).append(':'), zone));
      json.append('}');
    } else if (value == null || type.isBoolean()) {
      json.append(value);
    } else if (value instanceof Number number
        && type.isNumeric()
        && Double.isFinite(number.doubleValue())) {
      json.append(ValueText.of(value, type, zone));
    } else {
      quote(text(value, zone), json);
    }
  }

  private String text(Object scalar, ZoneId zone) {
    if (scalar instanceof Bytes bytes) {
      return Base64.getEncoder().encodeToString(bytes.array());
    }
    String text = ValueText.of(scalar, type, zone);
    return type == AtomicType.TIMESTAMP
        ? text
            + DateTimeFormatter.ofPattern("xxx")
                .format(DateTimes.instant((Long) scalar).atZone(zone))
        : text;
  }

  private static StringBuilder quote(String text, StringBuilder json) {
    Budget.characters(text.length());
    json.append('"');
    text.chars()
        .forEach(
            unit -> {
              int escape = "\"\\\b\f\n\r\t".indexOf(unit);
              if (escape >= 0) {
                json.append('\\').append("\"\\bfnrt".charAt(escape));
              } else {
                json.append(unit < ' ' ? "\\u%04X".formatted(unit) : (char) unit);
              }
            });
    return json.append('"');
  }
}

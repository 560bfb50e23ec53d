package dev.touchstone.function.xml;

import dev.touchstone.coercion.Conversion;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Calls;
import dev.touchstone.function.Interpreter;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.value.MapValue;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The options of one call, and the text of dates and timestamps under them. */
final class XmlOptions {
  private static final Set<String> KNOWN =
      Set.of(
          "attributeprefix",
          "columnnameofcorruptrecord",
          "dateformat",
          "excludeattribute",
          "indent",
          "mode",
          "nullvalue",
          "rowtag",
          "timestampformat",
          "timestampntzformat",
          "valuetag");

  final Arguments call;
  private final Map<String, String> given = new HashMap<>();

  XmlOptions(Arguments call, int position) {
    this.call = call;
    if (position < call.count()) {
      MapValue options = call.map(position);
      for (int i = 0; i < options.size(); i++) {
        String key = options.keys().get(i).toString().toLowerCase(Locale.ROOT);
        if (!KNOWN.contains(key) || !(options.values().get(i) instanceof String value)) {
          throw call.unsupported("with the option " + key);
        }
        given.put(key, value);
      }
    }
  }

  @Nullable String get(String key) {
    return given.get(key.toLowerCase(Locale.ROOT));
  }

  String get(String key, String fallback) {
    return Objects.requireNonNullElse(get(key), fallback);
  }

  String attributePrefix() {
    return get("attributePrefix", "_");
  }

  String valueTag() {
    return get("valueTag", "_VALUE");
  }

  /** An element's attributes, under the names that they have as fields. */
  Map<String, String> attributesOf(XmlElement element) {
    Map<String, String> fields = new LinkedHashMap<>();
    if (!Boolean.parseBoolean(get("excludeAttribute", "false"))) {
      element.attributes().forEach((name, value) -> fields.put(attributePrefix() + name, value));
    }
    return fields;
  }

  /** The pattern that the options give a date or a timestamp, if any. */
  @Nullable String patternOf(DataType type) {
    return get(
        type.isDate()
            ? "dateFormat"
            : type == AtomicType.TIMESTAMP ? "timestampFormat" : "timestampNTZFormat");
  }

  /** The date or timestamp that the text spells, or null. */
  @Nullable Object parse(String text, DataType type) {
    String pattern = patternOf(type);
    if (pattern == null) {
      return Conversion.evaluate(text, AtomicType.STRING, type, Cast.Mode.TRY, call.settings());
    }
    return compute(
        type.isDate()
            ? "to_date"
            : type == AtomicType.TIMESTAMP ? "to_timestamp_ltz" : "to_timestamp_ntz",
        Literal.of(text, AtomicType.STRING),
        pattern);
  }

  String format(Object value, DataType type) {
    String fallback =
        type.isDate()
            ? "yyyy-MM-dd"
            : "yyyy-MM-dd'T'HH:mm:ss.SSS" + (type == AtomicType.TIMESTAMP ? "XXX" : "");
    return String.valueOf(
        compute(
            "date_format",
            Literal.of(value, type),
            Objects.requireNonNullElse(patternOf(type), fallback)));
  }

  private @Nullable Object compute(String function, Literal value, String pattern) {
    Calls lenient =
        new Calls(call.settings().with(SqlConf.ANSI_ENABLED, false), call.call().origin());
    try {
      return Interpreter.fold(lenient.of(function, value, Literal.of(pattern, AtomicType.STRING)));
    } catch (FaultException e) {
      throw e.fault().isUnsupported() ? e : call.unsupported("with the pattern " + pattern);
    }
  }
}

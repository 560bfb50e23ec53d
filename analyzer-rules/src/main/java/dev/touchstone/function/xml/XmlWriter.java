package dev.touchstone.function.xml;

import dev.touchstone.function.Arguments;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructType;
import dev.touchstone.type.VariantType;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.MapValue;
import dev.touchstone.type.value.Values;
import dev.touchstone.type.value.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.eclipse.collections.api.factory.Lists;
import org.jspecify.annotations.Nullable;

/** Computes {@code to_xml}. */
final class XmlWriter {
  private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\d_.-]*");

  /** A value under the name of its element or attribute. */
  private record Part(String name, @Nullable Object value, DataType type) {}

  private final XmlOptions options;
  private final String indent;
  private final StringBuilder out = new StringBuilder();

  private XmlWriter(XmlOptions options) {
    this.options = options;
    this.indent = options.get("indent", "    ");
  }

  static String write(Arguments call) {
    XmlWriter writer = new XmlWriter(new XmlOptions(call, 1));
    writer.element(new Part(writer.options.get("rowTag", "ROW"), call.value(0), call.type(0)), 0);
    return writer.out + (writer.indent.isEmpty() ? "\n" : "");
  }

  private void element(Part element, int depth) {
    List<Part> parts = partsOf(element);
    Budget.characters((long) depth * indent.length() + element.name().length());
    out.append('<').append(checked(element.name()));
    List<Part> content = new ArrayList<>();
    for (Part part : parts) {
      if (part.value() == null && options.get("nullValue") == null) {
        continue;
      }
      if (part.name().startsWith(options.attributePrefix())
          && !part.name().equals(options.valueTag())) {
        out.append(' ')
            .append(checked(part.name().substring(options.attributePrefix().length())))
            .append("=\"")
            .append(text(part).replace("\"", "&quot;"))
            .append('"');
      } else {
        content.add(part);
      }
    }
    out.append(content.isEmpty() ? "/>" : ">");
    boolean isText = content.size() == 1 && content.get(0).name().equals(options.valueTag());
    for (Part part : content) {
      if (part.name().equals(options.valueTag())) {
        out.append(text(part));
      } else {
        newLine(depth + 1);
        element(part, depth + 1);
      }
    }
    if (!content.isEmpty()) {
      if (!isText) {
        newLine(depth);
      }
      out.append("</").append(element.name()).append('>');
    }
  }

  /**
   * What an element holds. An array in a field repeats the field, and one within an array has
   * items.
   */
  private List<Part> partsOf(Part element) {
    List<Part> parts = new ArrayList<>();
    Object value = element.value();
    Map<String, Variant> fields = value instanceof Variant variant ? variant.fields() : null;
    if (fields != null) {
      fields.forEach((name, field) -> add(parts, new Part(name, field, VariantType.VARIANT)));
    } else if (value instanceof MapValue map && element.type() instanceof MapType type) {
      for (int i = 0; i < map.size(); i++) {
        add(parts, new Part(map.keys().get(i).toString(), map.values().get(i), type.value()));
      }
    } else if (value != null && element.type() instanceof StructType struct) {
      struct
          .fields()
          .forEachWithIndex(
              (field, i) ->
                  add(parts, new Part(field.name(), Values.elements(value).get(i), field.type())));
    } else {
      boolean isArray =
          value instanceof List || (value instanceof Variant variant && variant.elements() != null);
      add(parts, new Part(isArray ? "item" : options.valueTag(), value, element.type()));
    }
    return parts;
  }

  private static void add(List<Part> parts, Part part) {
    Part plain = unwrapped(part);
    if (plain.value() != null && plain.type() instanceof ArrayType array) {
      Values.elements(plain.value())
          .forEach(item -> parts.add(unwrapped(new Part(plain.name(), item, array.element()))));
    } else {
      parts.add(plain);
    }
  }

  /** A variant's scalar or array, as a value of its own type. */
  private static Part unwrapped(Part part) {
    if (!(part.value() instanceof Variant variant) || variant.fields() != null) {
      return part;
    }
    if (variant.value() == null) {
      // Unlike a NULL, a variant's null is written, as an empty element.
      return new Part(part.name(), List.of(), new StructType(Lists.immutable.empty()));
    }
    return new Part(
        part.name(),
        variant.value(),
        variant.elements() == null ? variant.type() : new ArrayType(VariantType.VARIANT, true));
  }

  private String text(Part part) {
    Object value = part.value();
    DataType type = part.type();
    if (value != null
        && !(type.isString() || type.isNumeric() || type.isBoolean() || type.isDateTime())) {
      throw options.call.unsupported("of " + type.sql() + " as text");
    }
    String text =
        value == null
            ? options.get("nullValue", "")
            : type.isDateTime() ? options.format(value, type) : value.toString();
    if (text.contains("]]>") || text.chars().anyMatch(Character::isISOControl)) {
      throw options.call.unsupported("of control characters");
    }
    return text.replace("&", "&amp;").replace("<", "&lt;");
  }

  private String checked(String name) {
    if (!NAME.matcher(name).matches()) {
      throw options.call.unsupported("with a name that XML does not allow");
    }
    return name;
  }

  private void newLine(int depth) {
    out.append(indent.isEmpty() ? "" : "\n").append(indent.repeat(depth));
  }
}

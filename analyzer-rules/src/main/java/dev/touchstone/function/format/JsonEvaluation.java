package dev.touchstone.function.format;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.function.Arguments;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.value.MapValue;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** Computes the JSON functions, with default options, for the types that JSON itself has. */
final class JsonEvaluation {
  private static final Pattern STEP = Pattern.compile("\\.(\\w+)|\\[(\\d{1,9})]");
  private static final Pattern PATH = Pattern.compile("\\$(?:" + STEP + ")*+");

  private JsonEvaluation() {}

  static @Nullable Object select(Arguments arguments) {
    if (!PATH.matcher(arguments.string(1)).matches()) {
      throw arguments.unsupported("with the path " + arguments.string(1));
    }
    Object value = Json.parse(arguments.string(0));
    for (Matcher step = STEP.matcher(arguments.string(1)); step.find(); ) {
      if (step.group(1) != null) {
        value = value instanceof Map<?, ?> object ? object.get(step.group(1)) : null;
      } else {
        int index = Integer.parseInt(step.group(2));
        // Spark selects a null in an array as text, and a null in an object as NULL.
        value =
            (value instanceof List<?> array && index < array.size())
                ? Objects.requireNonNullElse(array.get(index), "null")
                : null;
      }
    }
    return Json.selected(value);
  }

  static @Nullable Object read(Arguments arguments) {
    requireNoOptions(arguments, 2);
    Object document = Json.parse(arguments.string(0));
    if (document == null) {
      throw arguments.unsupported("of a document that is only null");
    }
    return typed(document, arguments.call().dataType(), arguments);
  }

  private static @Nullable Object typed(@Nullable Object value, DataType type, Arguments call) {
    if (value == null || type.isString()) {
      return Json.selected(value);
    }
    if (value instanceof Map<?, ?> object && type instanceof StructType struct) {
      return struct.fields().castToList().stream()
          .map(field -> typed(object.get(field.name()), field.type(), call))
          .toList();
    }
    if (value instanceof Map<?, ?> object && type instanceof MapType map) {
      return new MapValue(
          List.copyOf(object.keySet()), allTyped(object.values(), map.value(), call));
    }
    if (value instanceof List<?> elements && type instanceof ArrayType array) {
      return allTyped(elements, array.element(), call);
    }
    if (value instanceof BigInteger whole
        && type.isIntegral()
        && whole.bitLength() < Numbers.bits(type)) {
      return Numbers.wrap(whole.longValue(), type);
    }
    if (value instanceof Number number && type == AtomicType.DOUBLE) {
      return number.doubleValue();
    }
    if (value instanceof Boolean && type.isBoolean()) {
      return value;
    }
    throw call.unsupported("of " + Json.write(value) + " as " + type.sql());
  }

  private static List<@Nullable Object> allTyped(
      Collection<?> values, DataType type, Arguments call) {
    List<@Nullable Object> typed = new ArrayList<>();
    for (Object value : values) {
      typed.add(typed(value, type, call));
    }
    return typed;
  }

  static Object write(Arguments arguments) {
    requireNoOptions(arguments, 1);
    return Json.write(plain(arguments.value(0), arguments.type(0), arguments));
  }

  /** A value as {@link Json} holds it. A struct leaves its NULL fields out. */
  private static @Nullable Object plain(@Nullable Object value, DataType type, Arguments call) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    if (value instanceof List<?> fields && type instanceof StructType struct) {
      struct
          .fields()
          .forEachWithIndex(
              (field, i) -> object.put(field.name(), plain(fields.get(i), field.type(), call)));
      if (object.size() < fields.size()) {
        throw call.unsupported("of a struct with two fields of one name");
      }
      object.values().removeIf(Objects::isNull);
      return object;
    }
    if (value instanceof MapValue entries
        && type instanceof MapType map
        && (map.key().isString() || map.key().isIntegral())) {
      for (int i = 0; i < entries.size(); i++) {
        object.put(
            entries.keys().get(i).toString(), plain(entries.values().get(i), map.value(), call));
      }
      return object;
    }
    if (value instanceof List<?> elements && type instanceof ArrayType array) {
      return elements.stream().map(element -> plain(element, array.element(), call)).toList();
    }
    if (value == null
        || value instanceof String
        || value instanceof Boolean
        || (type.isNumeric() && Double.isFinite(Numbers.real(value)))) {
      return value;
    }
    throw call.unsupported("of a value of type " + type.sql());
  }

  static Object inferSchema(Arguments arguments) {
    requireNoOptions(arguments, 1);
    return inferredType(Json.parse(arguments.string(0)), arguments).sql();
  }

  private static DataType inferredType(@Nullable Object value, Arguments call) {
    if (value instanceof Map<?, ?> object && !object.isEmpty()) {
      MutableList<StructField> fields = Lists.mutable.empty();
      object.forEach(
          (name, field) ->
              fields.add(new StructField(String.valueOf(name), inferredType(field, call), true)));
      return new StructType(fields.sortThisBy(StructField::name).toImmutable());
    }
    if (value instanceof List<?> array) {
      List<DataType> types =
          array.stream()
              .filter(Objects::nonNull)
              .map(element -> inferredType(element, call))
              .distinct()
              .toList();
      if (types.size() <= 1) {
        return new ArrayType(types.isEmpty() ? AtomicType.STRING : types.get(0), true);
      }
    }
    if (value instanceof BigInteger whole && whole.bitLength() < Long.SIZE) {
      return AtomicType.LONG;
    }
    if (value instanceof Double || value instanceof Boolean) {
      return value instanceof Double ? AtomicType.DOUBLE : AtomicType.BOOLEAN;
    }
    if (value == null || value instanceof String) {
      return AtomicType.STRING;
    }
    throw call.unsupported("of " + Json.write(value));
  }

  private static void requireNoOptions(Arguments arguments, int position) {
    if (arguments.count() > position) {
      throw arguments.unsupported("with options");
    }
  }
}

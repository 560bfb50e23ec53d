package dev.touchstone.type.value;

import dev.touchstone.type.ArrayType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Orders and groups values as SQL does. */
public final class Values {
  private Values() {}

  /** NULL comes first, NaN last, and the two zeros are equal. */
  public static int compare(@Nullable Object a, @Nullable Object b, DataType type) {
    Budget.step();
    if (a == null || b == null) {
      return Boolean.compare(a != null, b != null);
    }
    if (type instanceof ArrayType || type instanceof StructType) {
      return compareInOrder(elements(a), elements(b), type);
    }
    if (a instanceof String text && type.isCollated()) {
      return CollatedText.key(text, type.collation())
          .compareTo(CollatedText.key((String) b, type.collation()));
    }
    if (a instanceof String text) {
      Budget.scan(Math.min(text.length(), ((String) b).length()));
      return Utf8.compare(text, (String) b);
    }
    if (a instanceof Double || a instanceof Float) {
      return Double.compare(((Number) a).doubleValue() + 0.0, ((Number) b).doubleValue() + 0.0);
    }
    if (a instanceof BigDecimal decimal) {
      return decimal.compareTo((BigDecimal) b);
    }
    if (a instanceof Number number) {
      return Long.compare(number.longValue(), ((Number) b).longValue());
    }
    if (a instanceof Boolean flag) {
      return flag.compareTo((Boolean) b);
    }
    if (a instanceof Bytes bytes) {
      Budget.scan(Math.min(bytes.length(), ((Bytes) b).length()));
      return bytes.compareTo((Bytes) b);
    }
    throw new IllegalArgumentException("No order among values of " + type.sql());
  }

  /** A form of the value whose {@code equals} says whether two values fall in one group. */
  public static @Nullable Object key(@Nullable Object value, DataType type) {
    if (value instanceof Double number) {
      return number + 0.0;
    }
    if (value instanceof Float number) {
      return number + 0.0f;
    }
    if (value instanceof BigDecimal number) {
      return number.stripTrailingZeros();
    }
    if (value instanceof String text && type.isCollated()) {
      return CollatedText.key(text, type.collation());
    }
    if (value instanceof String text) {
      Budget.scan(text.length());
    } else if (value instanceof Bytes bytes) {
      Budget.scan(bytes.length());
    }
    if (value instanceof List<?> parts) {
      List<@Nullable Object> keys = new ArrayList<>(Budget.cells(parts.size()));
      for (int i = 0; i < parts.size(); i++) {
        keys.add(key(parts.get(i), partType(type, i)));
      }
      return keys;
    }
    if (value instanceof MapValue map && type instanceof MapType mapType) {
      Map<@Nullable Object, @Nullable Object> entries = new HashMap<>();
      for (int i = 0; i < map.size(); i++) {
        entries.put(
            key(map.keys().get(i), mapType.key()), key(map.values().get(i), mapType.value()));
      }
      return entries;
    }
    return value;
  }

  /** The value as Spark gives it from a group or a set: 0.0 for -0.0, except as a map's key. */
  public static @Nullable Object normalized(@Nullable Object value) {
    if (value instanceof Double number) {
      return number + 0.0;
    }
    if (value instanceof Float number) {
      return number + 0.0f;
    }
    if (value instanceof MapValue map) {
      return new MapValue(map.keys(), map.values().stream().map(Values::normalized).toList());
    }
    return value instanceof List<?> parts ? parts.stream().map(Values::normalized).toList() : value;
  }

  /** The elements of an array, or the fields of a struct. */
  @SuppressWarnings("unchecked")
  public static List<@Nullable Object> elements(Object value) {
    return (List<@Nullable Object>) value;
  }

  /** The type of an array's element, or of a struct's field, at the index. */
  public static DataType partType(DataType type, int index) {
    return type instanceof ArrayType array
        ? array.element()
        : ((StructType) type).fields().get(index).type();
  }

  private static int compareInOrder(
      List<@Nullable Object> a, List<@Nullable Object> b, DataType type) {
    for (int i = 0; i < a.size() && i < b.size(); i++) {
      int order = compare(a.get(i), b.get(i), partType(type, i));
      if (order != 0) {
        return order;
      }
    }
    return Integer.compare(a.size(), b.size());
  }
}

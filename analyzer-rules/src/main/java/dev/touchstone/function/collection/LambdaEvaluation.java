package dev.touchstone.function.collection;

import static dev.touchstone.error.Condition.COMPARATOR_RETURNS_NULL;

import dev.touchstone.function.Arguments;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.value.MapValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Computes the higher-order functions. */
final class LambdaEvaluation {
  private LambdaEvaluation() {}

  static Object transform(Arguments arguments) {
    List<@Nullable Object> results = new ArrayList<>();
    for (Object element : arguments.list(0)) {
      results.add(arguments.apply(1, element, results.size()));
    }
    return results;
  }

  static Object filter(Arguments arguments) {
    List<@Nullable Object> elements = arguments.list(0);
    List<@Nullable Object> kept = new ArrayList<>();
    for (int i = 0; i < elements.size(); i++) {
      if (Objects.equals(arguments.apply(1, elements.get(i), i), true)) {
        kept.add(elements.get(i));
      }
    }
    return kept;
  }

  /** One element with the decisive answer decides; otherwise one with NULL leaves it unknown. */
  static @Nullable Object quantify(Arguments arguments, boolean decisive) {
    boolean unknown = false;
    for (Object element : arguments.list(0)) {
      Object answer = arguments.apply(1, element);
      if (Objects.equals(answer, decisive)) {
        return decisive;
      }
      unknown |= answer == null;
    }
    return unknown ? null : !decisive;
  }

  static @Nullable Object fold(Arguments arguments) {
    if (arguments.isNull(0)) {
      return null;
    }
    Object accumulator = arguments.get(1);
    for (Object element : arguments.list(0)) {
      accumulator = arguments.apply(2, accumulator, element);
    }
    return arguments.apply(3, accumulator);
  }

  static Object sort(Arguments arguments) {
    List<@Nullable Object> sorted = new ArrayList<>(arguments.list(0));
    try {
      sorted.sort(
          (a, b) -> {
            if (arguments.apply(1, a, b) instanceof Integer order) {
              return order;
            }
            throw arguments.error(COMPARATOR_RETURNS_NULL, String.valueOf(a), String.valueOf(b));
          });
    } catch (IllegalArgumentException e) {
      throw arguments.unsupported("with a comparator that contradicts itself");
    }
    return sorted;
  }

  static Object zip(Arguments arguments) {
    List<@Nullable Object> left = arguments.list(0);
    List<@Nullable Object> right = arguments.list(1);
    List<@Nullable Object> results = new ArrayList<>();
    for (int i = 0; i < Math.max(left.size(), right.size()); i++) {
      results.add(
          arguments.apply(
              2, i < left.size() ? left.get(i) : null, i < right.size() ? right.get(i) : null));
    }
    return results;
  }

  static Object filterMap(Arguments arguments) {
    MapBuilder kept = new MapBuilder(arguments);
    forEachEntry(
        arguments.map(0),
        (key, value) -> {
          if (Objects.equals(arguments.apply(1, key, value), true)) {
            kept.put(key, value);
          }
        });
    return kept.build();
  }

  static Object transformKeys(Arguments arguments) {
    MapBuilder result = new MapBuilder(arguments);
    forEachEntry(
        arguments.map(0), (key, value) -> result.put(arguments.apply(1, key, value), value));
    return result.build();
  }

  static Object transformValues(Arguments arguments) {
    MapBuilder result = new MapBuilder(arguments);
    forEachEntry(arguments.map(0), (key, value) -> result.put(key, arguments.apply(1, key, value)));
    return result.build();
  }

  static Object zipMaps(Arguments arguments) {
    MapValue left = arguments.map(0);
    MapValue right = arguments.map(1);
    DataType keyType = ((MapType) arguments.type(0)).key();
    MapBuilder result = new MapBuilder(arguments);
    forEachEntry(
        left,
        (key, value) -> {
          int match = right.indexOf(key, keyType);
          result.put(
              key, arguments.apply(2, key, value, match < 0 ? null : right.values().get(match)));
        });
    forEachEntry(
        right,
        (key, value) -> {
          if (left.indexOf(key, keyType) < 0) {
            result.put(key, arguments.apply(2, key, null, value));
          }
        });
    return result.build();
  }

  private static void forEachEntry(MapValue map, BiConsumer<Object, @Nullable Object> action) {
    for (int i = 0; i < map.size(); i++) {
      action.accept(map.keys().get(i), map.values().get(i));
    }
  }
}

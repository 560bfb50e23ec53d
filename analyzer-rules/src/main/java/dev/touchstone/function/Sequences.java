package dev.touchstone.function;

import dev.touchstone.type.DataType;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Bytes;
import dev.touchstone.type.value.Utf8;
import dev.touchstone.type.value.Values;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What strings, binaries and arrays have in common. */
public final class Sequences {
  private Sequences() {}

  /** The parts, none of them NULL, one after another. */
  public static Object concat(List<? extends @Nullable Object> parts, DataType type) {
    if (type.isString()) {
      return join(parts, "");
    }
    long length = parts.stream().mapToLong(Sequences::extent).sum();
    if (type.isBinary()) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream(Budget.characters(length));
      parts.forEach(part -> bytes.writeBytes(((Bytes) Objects.requireNonNull(part)).array()));
      return Bytes.of(bytes.toByteArray());
    }
    List<@Nullable Object> elements = new ArrayList<>(Budget.cells(length));
    parts.forEach(part -> elements.addAll(Values.elements(Objects.requireNonNull(part))));
    return elements;
  }

  /** The first of each set of equal values, NULL included, and with no negative zero. */
  public static List<@Nullable Object> distinct(List<@Nullable Object> values, DataType type) {
    Set<@Nullable Object> seen = new HashSet<>();
    List<@Nullable Object> distinct = new ArrayList<>(values);
    distinct.removeIf(value -> !seen.add(Values.key(value, type)));
    distinct.replaceAll(Values::normalized);
    return distinct;
  }

  /**
   * The first of the greatest values, or of the least for the direction -1. NULL does not count.
   */
  public static @Nullable Object extreme(
      List<? extends @Nullable Object> values, DataType type, int direction) {
    Object best = null;
    for (Object value : values) {
      if (value != null && (best == null || direction * Values.compare(value, best, type) > 0)) {
        best = value;
      }
    }
    return best;
  }

  /** The number of characters of a string, or of bytes of a binary. */
  public static int length(Object text) {
    return text instanceof String string ? Utf8.length(string) : ((Bytes) text).length();
  }

  /** The characters or bytes between two offsets from 0, as far as they exist. */
  public static Object slice(Object text, long from, long until) {
    int length = length(text);
    int start = (int) Math.max(0, Math.min(from, length));
    int end = (int) Math.max(start, Math.min(until, length));
    return text instanceof String string
        ? Utf8.slice(string, start, end)
        : Bytes.of(Arrays.copyOfRange(((Bytes) text).array(), start, end));
  }

  /** Strings, none of them NULL, with a separator between them. */
  public static String join(List<? extends @Nullable Object> parts, String separator) {
    Budget.characters(parts.stream().mapToLong(part -> extent(part) + separator.length()).sum());
    return Utf8.joined(parts.stream().map(String::valueOf).collect(Collectors.joining(separator)));
  }

  /** How many chars, bytes or elements a value has at its top level. */
  static long extent(@Nullable Object value) {
    if (value instanceof String text) {
      return text.length();
    }
    if (value instanceof Bytes bytes) {
      return bytes.length();
    }
    return value instanceof List<?> parts ? parts.size() : 0;
  }
}

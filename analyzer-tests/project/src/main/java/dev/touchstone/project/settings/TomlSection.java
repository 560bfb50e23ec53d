package dev.touchstone.project.settings;

import dev.touchstone.error.NearNames;
import dev.touchstone.script.UnreadableInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** A table of the project file, whose faults name their line. */
record TomlSection(Path file, TomlTable table) {
  /** Throws for a key that is none of these. */
  void requireKeysAmong(List<String> known) throws UnreadableInputException {
    for (String key : table.keySet()) {
      if (!known.contains(key)) {
        ImmutableList<String> near = NearNames.of(key, known);
        throw wrong(
            key,
            "there is no key '"
                + key
                + "' here. "
                + (near.isEmpty()
                    ? "The keys are " + String.join(", ", known) + "."
                    : "Did you mean " + near.getFirst() + "?"));
      }
    }
  }

  @Nullable Object value(String key) {
    return table.get(List.of(key));
  }

  @Nullable String string(String key) throws UnreadableInputException {
    Object value = value(key);
    if (value != null && !(value instanceof String)) {
      throw wrong(key, "write the value of '" + key + "' in quotes");
    }
    return (String) value;
  }

  List<String> strings(String key) throws UnreadableInputException {
    Object value = value(key);
    if (value == null) {
      return List.of();
    }
    if (value instanceof TomlArray array
        && array.toList().stream().allMatch(String.class::isInstance)) {
      return array.toList().stream().map(String.class::cast).toList();
    }
    throw wrong(key, "write '" + key + "' as a list of strings, such as [\"a\", \"b\"]");
  }

  TomlSection section(String key) throws UnreadableInputException {
    Object value = value(key);
    if (value != null && !(value instanceof TomlTable)) {
      throw wrong(key, "write '" + key + "' as a table, under a line in brackets");
    }
    return new TomlSection(file, table.getTableOrEmpty(List.of(key)));
  }

  /** A value of a table, and where it stands. */
  record Entry(String key, String value, String place) {}

  /** A key with dots counts as one, with quotes or without. */
  List<Entry> entries() throws UnreadableInputException {
    List<Entry> entries = new ArrayList<>();
    for (List<String> path : table.keyPathSet()) {
      Object value = table.get(path);
      String key = String.join(".", path);
      if (value instanceof TomlArray) {
        throw new UnreadableInputException(
            place(path), "'" + key + "' takes one value, not a list");
      }
      entries.add(new Entry(key, String.valueOf(value), place(path)));
    }
    return entries;
  }

  Map<String, String> texts() throws UnreadableInputException {
    Map<String, String> texts = new LinkedHashMap<>();
    entries().forEach(entry -> texts.put(entry.key(), entry.value()));
    return texts;
  }

  String place(List<String> path) {
    TomlPosition position = table.inputPositionOf(path);
    return position == null ? file.toString() : file + ":" + position.line();
  }

  UnreadableInputException wrong(String key, String message) {
    return new UnreadableInputException(place(List.of(key)), message);
  }
}

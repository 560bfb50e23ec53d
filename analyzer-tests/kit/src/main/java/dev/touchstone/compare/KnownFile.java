package dev.touchstone.compare;

import dev.touchstone.compare.KnownDifferences.Entry;
import dev.touchstone.script.Source;
import dev.touchstone.version.SparkVersion;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Reads a file of known differences: a version, then entries of keys and values, parted by blank
 * lines.
 */
final class KnownFile {
  private static final String VERSION = "version: 1";
  private static final List<String> KEYS =
      List.of("engine", "spark", "cause", "sql", "answer", "reason");

  private KnownFile() {}

  /** The entries that apply to the engine with this name, in this version of Spark. */
  static List<Entry> read(Source file, String engine, SparkVersion spark) throws IOException {
    List<String> lines = file.text().lines().map(String::strip).toList();
    int version = 0;
    while (version < lines.size()
        && (lines.get(version).isEmpty() || isComment(lines.get(version)))) {
      version++;
    }
    if (version == lines.size() || !lines.get(version).equals(VERSION)) {
      throw new IOException(
          place(file, version) + ": the file must begin with \"" + VERSION + "\".");
    }
    List<Entry> entries = new ArrayList<>();
    for (int start = version + 1, end; start < lines.size(); start = end + 1) {
      end = start;
      while (end < lines.size() && !lines.get(end).isEmpty()) {
        end++;
      }
      entry(
              place(file, start),
              lines.subList(start, end),
              Map.of("engine", engine, "spark", spark.toString()))
          .ifPresent(entries::add);
    }
    return entries;
  }

  private static Optional<Entry> entry(
      String place, List<String> lines, Map<String, String> subject) throws IOException {
    Map<String, String> fields = fields(place, lines);
    if (fields.isEmpty()) {
      return Optional.empty();
    }
    String cause = fields.getOrDefault("cause", "");
    String reason = fields.getOrDefault("reason", "");
    if (cause.isEmpty() || reason.isEmpty()) {
      throw new IOException(place + ": an entry needs a cause and a reason.");
    }
    try {
      int flags = Pattern.CASE_INSENSITIVE | Pattern.DOTALL;
      Pattern sql = Pattern.compile(fields.getOrDefault("sql", ""), flags);
      Pattern answer = Pattern.compile(fields.getOrDefault("answer", ""), flags);
      return Optional.of(new Entry(place, wildcards(cause), sql, answer, reason))
          .filter(
              unused ->
                  subject.entrySet().stream()
                      .allMatch(
                          key ->
                              wildcards(fields.getOrDefault(key.getKey(), "*"))
                                  .matcher(key.getValue())
                                  .matches()));
    } catch (PatternSyntaxException e) {
      throw new IOException(
          place + ": " + e.getPattern() + " is not a regular expression: " + e.getDescription(), e);
    }
  }

  private static Map<String, String> fields(String place, List<String> lines) throws IOException {
    Map<String, String> fields = new HashMap<>();
    for (String line : lines.stream().filter(line -> !isComment(line)).toList()) {
      String[] parts = line.split(":", 2);
      if (parts.length < 2 || !KEYS.contains(parts[0])) {
        throw new IOException(place + ": \"" + line + "\" begins with none of " + KEYS + ".");
      }
      if (fields.put(parts[0], parts[1].strip()) != null) {
        throw new IOException(place + ": " + parts[0] + " stands twice in one entry.");
      }
    }
    return fields;
  }

  /** Plain text, in which a star stands for anything and a bar parts alternatives. */
  private static Pattern wildcards(String text) {
    return Pattern.compile(Pattern.quote(text).replace("*", "\\E.*\\Q").replace(" | ", "\\E|\\Q"));
  }

  private static boolean isComment(String line) {
    return line.startsWith("#");
  }

  private static String place(Source file, int index) {
    return file.name() + ":" + (index + 1);
  }
}

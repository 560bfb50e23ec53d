package dev.touchstone.compare;

import dev.touchstone.transcript.AnswerText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Differences that are expected, each with its reason. It notes which entries were met, so that
 * stale ones can be reported.
 *
 * <pre>
 * version: 1
 *
 * engine: spark
 * cause: rows: * vs rows
 * sql: LIMIT 0
 * reason: The optimizer removes the input, so its error never happens.
 * </pre>
 */
public final class KnownDifferences {
  private static final String VERSION = "version: 1";
  private static final List<String> KEYS = List.of("engine", "cause", "sql", "answer", "reason");

  /**
   * One expected kind of difference.
   *
   * @param place the file and line where the entry begins
   */
  public record Entry(String place, Pattern cause, Pattern sql, Pattern answer, String reason) {
    boolean covers(Difference difference) {
      return cause.matcher(difference.cause()).matches()
          && sql.matcher(String.join(";\n", difference.trial().statements())).find()
          && answer.matcher(AnswerText.of(difference.actual())).find();
    }
  }

  private final List<Entry> entries;
  private final Set<Entry> met = ConcurrentHashMap.newKeySet();

  private KnownDifferences(List<Entry> entries) {
    this.entries = entries;
  }

  public static KnownDifferences none() {
    return new KnownDifferences(List.of());
  }

  /**
   * Reads the entries that apply to the engine with this name.
   *
   * @throws IOException also if the file is malformed, with the line and the cause
   */
  public static KnownDifferences read(Path file, String engine) throws IOException {
    List<String> lines =
        Files.readString(file).replace("\uFEFF", "").lines().map(String::strip).toList();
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
      entry(place(file, start), lines.subList(start, end), engine).ifPresent(entries::add);
    }
    return new KnownDifferences(entries);
  }

  /** The first entry that covers the difference. */
  public Optional<Entry> explain(Difference difference) {
    Optional<Entry> found = entries.stream().filter(entry -> entry.covers(difference)).findFirst();
    found.ifPresent(met::add);
    return found;
  }

  /** The entries that have explained nothing so far. */
  public List<Entry> stale() {
    return entries.stream().filter(entry -> !met.contains(entry)).toList();
  }

  private static Optional<Entry> entry(String place, List<String> lines, String engine)
      throws IOException {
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
              unused -> wildcards(fields.getOrDefault("engine", "*")).matcher(engine).matches());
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

  private static String place(Path file, int index) {
    return file + ":" + (index + 1);
  }
}

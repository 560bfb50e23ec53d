package dev.touchstone.engine.gate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The texts that an engine may make of one with {@code ${name}} in it. A SET may have failed or
 * been undone, so each name may stand for any value that it ever had, for nothing, or for itself.
 */
final class Substitutions {
  private static final int MOST_CHARACTERS = 1 << 20;

  /** The machine's variables and Spark's own settings have values that we have not seen. */
  private static final Pattern USE =
      Pattern.compile("\\$\\{(?!env:|system:)(?:\\w+:)?(?!spark\\.)([\\w.]+)}");

  private final Map<String, Set<String>> values = new HashMap<>();

  void note(String key, String value) {
    values
        .computeIfAbsent(key.substring(key.lastIndexOf(':') + 1), name -> new HashSet<>())
        .add(value);
  }

  /** An engine may take a SET that we cannot read. Then the names before its = have any value. */
  void noteUnread(String head) {
    Pattern.compile("[^\\w.]+").splitAsStream(head).forEach(name -> note(name, "$"));
  }

  /** Every such text, unless they cannot be listed. */
  Optional<List<String>> of(String sql) {
    if (!sql.contains("${")) {
      return Optional.of(List.of(sql));
    }
    // A view's text is substituted again when it is read, so no use may be left in it or be made.
    boolean mayKeepUses =
        values.containsKey("spark.sql.variable.substitute") && !sql.startsWith("SELECT");
    if (mayKeepUses || USE.matcher(sql).replaceAll("").contains("$")) {
      return Optional.empty();
    }
    List<String> texts = List.of("");
    int done = 0;
    for (MatchResult use : USE.matcher(sql).results().toList()) {
      List<String> choices = new ArrayList<>(values.getOrDefault(use.group(1), Set.of()));
      long size = texts.stream().mapToLong(text -> text.length() + sql.length()).sum();
      if (size * (choices.size() + 2) > MOST_CHARACTERS
          || choices.stream().anyMatch(value -> value.contains("$"))) {
        return Optional.empty();
      }
      choices.addAll(List.of("", use.group()));
      String between = sql.substring(done, use.start());
      texts =
          texts.stream()
              .flatMap(text -> choices.stream().map(choice -> text + between + choice))
              .toList();
      done = use.end();
    }
    String rest = sql.substring(done);
    return Optional.of(texts.stream().map(text -> text + rest).toList());
  }
}

package dev.touchstone.config;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Limit;
import dev.touchstone.tree.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Replaces each {@code ${name}} in a statement with a setting's value, as Spark does before it
 * parses.
 */
public final class Variables {
  /**
   * One {@code ${name}} in a text.
   *
   * @param key the name, without a prefix such as {@code hivevar:}
   */
  public record Use(int start, int end, String prefix, String key) {
    public boolean isOfSettings() {
      return OF_SETTINGS.contains(prefix);
    }

    /** The value that SET gave it, if any. All prefixes of settings read the same ones. */
    public Optional<String> valueIn(Settings settings) {
      if (!settings.dialect().keepsHoles()) {
        return settings.value(key);
      }
      // A value may hold holes, but nothing that a second pass would replace.
      return settings
          .value(key)
          .filter(
              value ->
                  isOfSettings()
                      && usesIn(value).stream()
                          .allMatch(inner -> settings.value(inner.key).isEmpty()));
    }
  }

  private static final String HIVEVAR = "hivevar:";
  private static final Set<String> OF_SETTINGS =
      Set.of("", "spark", "sparkconf", "hivevar", "hiveconf");
  private static final Set<String> OF_THE_MACHINE = Set.of("env", "system");

  private Variables() {}

  /** The setting that SET changes for this key. RESET does not drop the prefix. */
  public static String assignedBy(String key) {
    return key.startsWith(HIVEVAR) ? key.substring(HIVEVAR.length()) : key;
  }

  /** The text that Spark parses. A name with no value becomes nothing. */
  public static String substitute(String sql, Settings settings) {
    if (!sql.contains("${") || !settings.get(SqlConf.VARIABLE_SUBSTITUTE)) {
      return sql;
    }
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (Use use : usesIn(sql)) {
      text.append(sql, done, use.start()).append(valueOf(use, sql, settings));
      Limit.STATEMENT_BYTES.check(text.length(), Origin.NONE);
      done = use.end();
    }
    return text.append(sql, done, sql.length()).toString();
  }

  /** The uses that Spark replaces. It leaves those with a prefix that it does not know. */
  public static List<Use> usesIn(String sql) {
    List<Use> uses = new ArrayList<>();
    for (int start = sql.indexOf("${"); start >= 0; ) {
      int end = start + 2;
      while (end < sql.length()
          && sql.charAt(end) != '}'
          && !Character.isWhitespace(sql.charAt(end))) {
        end++;
      }
      if (end > start + 2 && sql.startsWith("}", end)) {
        String name = sql.substring(start + 2, end);
        int colon = name.indexOf(':');
        String prefix = colon < 0 ? "" : name.substring(0, colon);
        if (OF_SETTINGS.contains(prefix) || OF_THE_MACHINE.contains(prefix)) {
          uses.add(new Use(start, end + 1, prefix, name.substring(colon + 1)));
        }
      }
      start = sql.indexOf("${", end);
    }
    return uses;
  }

  private static String valueOf(Use use, String sql, Settings settings) {
    Optional<String> value = use.valueIn(settings);
    if (settings.dialect().keepsHoles()) {
      return value.orElse(sql.substring(use.start(), use.end()));
    }
    boolean unknown =
        OF_THE_MACHINE.contains(use.prefix())
            || value.map(text -> text.contains("${")).orElse(use.key().startsWith("spark."));
    if (unknown) {
      throw Fault.unsupported(
              Feature.VARIABLE_VALUE,
              new Origin(sql, use.start(), use.end()),
              sql.substring(use.start(), use.end()))
          .raise();
    }
    return value.orElse("");
  }
}

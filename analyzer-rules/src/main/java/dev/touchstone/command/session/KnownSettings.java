package dev.touchstone.command.session;

import dev.touchstone.resource.Resources;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/**
 * What we know of each of Spark's settings. The table is {@code settings.txt}, read at the first
 * SET.
 */
final class KnownSettings {

  private static final int LONGEST_PREFIX = 64;
  private static final Map<String, Setting> TABLE = load();

  private KnownSettings() {}

  /** The key's own line, or that of its longest prefix, which the table writes with a star. */
  static Setting named(String key) {
    Setting setting = TABLE.get(key);
    for (int length = Math.min(key.length(), LONGEST_PREFIX); setting == null; length--) {
      setting = TABLE.get(key.substring(0, length) + "*");
    }
    return setting;
  }

  private static Map<String, Setting> load() {
    Map<String, Setting> table = new HashMap<>();
    Setting.Treatment treatment = Setting.Treatment.IGNORED;
    for (String line : Resources.text(KnownSettings.class, "settings.txt").split("\n", -1)) {
      if (line.startsWith("[")) {
        treatment =
            Setting.Treatment.valueOf(
                line.substring(1, line.indexOf(']')).toUpperCase(Locale.ROOT));
      } else if (!line.isBlank() && !line.startsWith("#")) {
        String[] words = line.strip().split(" ", -1);
        String key = words[0].startsWith(".") ? "spark.sql" + words[0] : words[0];
        table.put(key, new Setting(treatment, words.length > 1 ? words[1] : "any"));
      }
    }
    return Map.copyOf(table);
  }
}

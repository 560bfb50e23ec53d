package dev.touchstone.config;

import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.resource.Resources;
import dev.touchstone.version.SparkVersion;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The table {@code settings.txt}, which is read at the first SET of a key that {@link SqlConf}
 * lacks.
 */
public final class KnownSettings {
  private record Line(Setting setting, SparkVersion first, SparkVersion last) {}

  private static final Map<String, List<Line>> TABLE = load();

  private KnownSettings() {}

  /** A key that this Spark does not have takes any text, and serves as a variable. */
  public static Setting named(String key, Dialect dialect) {
    for (Line line : TABLE.getOrDefault(key, List.of())) {
      if (EnumSet.range(line.first, line.last).contains(dialect.version())) {
        return line.setting;
      }
    }
    return new Setting(key, Setting.Treatment.IGNORED, "text", null, List.of());
  }

  private static Map<String, List<Line>> load() {
    Map<String, List<Line>> table = new HashMap<>();
    Setting.Treatment treatment = Setting.Treatment.IGNORED;
    for (String text : Resources.text(KnownSettings.class, "settings.txt").split("\n", -1)) {
      if (text.startsWith("[")) {
        treatment =
            Setting.Treatment.valueOf(
                text.substring(1, text.indexOf(']')).toUpperCase(Locale.ROOT));
      } else if (!text.isBlank() && !text.startsWith("#")) {
        Line line = read(treatment, List.of(text.split(" ", -1)));
        table.computeIfAbsent(line.setting.key(), key -> new ArrayList<>()).add(line);
      }
    }
    return table;
  }

  private static Line read(Setting.Treatment treatment, List<String> parts) {
    int colon = parts.contains(":") ? parts.indexOf(":") : parts.size();
    String[] values = {"text"};
    String[] span = {"", ""};
    for (String part : parts.subList(1, colon)) {
      if (part.startsWith("@")) {
        span = part.substring(1).split("\\.\\.", -1);
      } else {
        values = part.split("=", 2);
      }
    }
    String key = parts.get(0);
    return new Line(
        new Setting(
            key.startsWith(".") ? "spark.sql" + key : key,
            treatment,
            values[0],
            values.length > 1 ? values[1] : null,
            parts.subList(Math.min(colon + 1, parts.size()), parts.size())),
        span[0].isEmpty()
            ? Collections.min(EnumSet.allOf(SparkVersion.class))
            : SparkVersion.of(span[0]),
        span[1].isEmpty() ? SparkVersion.LATEST : SparkVersion.of(span[1]));
  }
}

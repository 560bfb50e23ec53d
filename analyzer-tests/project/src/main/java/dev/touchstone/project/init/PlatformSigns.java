package dev.touchstone.project.init;

import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The words that give a platform away. */
final class PlatformSigns {
  private static final String DATABRICKS = "databricks";
  private static final Map<String, Pattern> SIGNS =
      Map.of(
          DATABRICKS,
          sign(
              "USE\\s+CATALOG|LIVE\\s+(?:TABLE|VIEW)|CREATE\\s+OR\\s+REFRESH|cloud_files|read_files|COPY\\s+INTO|CREATE\\s+(?:WIDGET|VOLUME)|hive_metastore"),
          "delta",
          sign("USING\\s+delta|delta\\.`\\S*\\w|ZORDER"),
          "iceberg",
          sign("USING\\s+iceberg"),
          "hudi",
          sign("USING\\s+hudi"),
          "hive",
          sign("STORED\\s+AS|ROW\\s+FORMAT"));

  private PlatformSigns() {}

  private static Pattern sign(String words) {
    return Pattern.compile("(?i)\\b(?:" + words + ")\\b");
  }

  static Set<String> in(String sql) {
    return SIGNS.entrySet().stream()
        .filter(sign -> sign.getValue().matcher(sql).find())
        .map(Map.Entry::getKey)
        .collect(Collectors.toSet());
  }

  /** The one platform that explains all the signs, if there is one. */
  static @Nullable String of(Set<String> signs, boolean hasNotebooks) {
    if (hasNotebooks || signs.contains(DATABRICKS)) {
      return DATABRICKS;
    }
    return signs.size() == 1 ? signs.iterator().next() : null;
  }
}

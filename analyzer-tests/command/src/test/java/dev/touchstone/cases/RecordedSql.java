package dev.touchstone.cases;

import dev.touchstone.platform.PlatformName;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The statements of all recorded cases, for tests that need a wide range of SQL. */
public final class RecordedSql {
  private RecordedSql() {}

  public static List<String> all() throws IOException {
    return byFile().values().stream().flatMap(List::stream).toList();
  }

  public static Map<String, List<String>> byFile() throws IOException {
    Map<String, List<String>> scripts = new LinkedHashMap<>();
    for (CaseFile file : CaseFile.matching("")) {
      if (file.platform().isEmpty()) {
        scripts.put(file.name(), file.cases().stream().map(Case::sql).toList());
      }
    }
    return scripts;
  }

  public static Map<PlatformName, List<String>> byPlatform() throws IOException {
    Map<PlatformName, List<String>> statements = new EnumMap<>(PlatformName.class);
    for (CaseFile file : CaseFile.matching("platform/")) {
      file.platform()
          .ifPresent(
              platform ->
                  file.cases()
                      .forEach(
                          each ->
                              statements
                                  .computeIfAbsent(platform, unused -> new ArrayList<>())
                                  .add(each.sql())));
    }
    return statements;
  }
}

package dev.touchstone.config.dialect;

import dev.touchstone.error.ConditionName;
import dev.touchstone.error.Fault;
import dev.touchstone.resource.Resources;
import dev.touchstone.version.SparkVersion;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The table {@code conditions.txt}, which is read when an older version first meets an error. */
final class OlderNames {
  /** For each version, the words of its lines by their first. */
  static final Map<SparkVersion, Map<String, List<String>>> TABLE = load();

  private OlderNames() {}

  static ConditionName of(Fault fault, SparkVersion version) {
    String latest = fault.condition().sparkName();
    String parent = latest.split("[.]", 2)[0];
    String stage = fault.stage() == Fault.Stage.PARSE ? "@parse" : "";
    for (SparkVersion section : EnumSet.range(version, SparkVersion.LATEST)) {
      for (String key : List.of(latest + stage, latest, parent + stage, parent)) {
        List<String> words = TABLE.getOrDefault(section, Map.of()).get(key);
        if (words != null) {
          return new ConditionName(
              words.get(1).equals("=") ? latest : words.get(1),
              Optional.of(words.get(2)).filter(state -> !state.equals("-")),
              words.subList(3, words.size()));
        }
      }
    }
    return ConditionName.of(fault.condition());
  }

  private static Map<SparkVersion, Map<String, List<String>>> load() {
    Map<SparkVersion, Map<String, List<String>>> table = new EnumMap<>(SparkVersion.class);
    Map<String, List<String>> section = new HashMap<>();
    for (String line : Resources.text(OlderNames.class, "conditions.txt").lines().toList()) {
      if (line.startsWith("[")) {
        section = new HashMap<>();
        table.put(SparkVersion.of(line.substring(1, line.indexOf(']'))), section);
      } else if (!line.isBlank() && !line.startsWith("#")) {
        List<String> words = List.of(line.split(" ", -1));
        section.put(words.get(0), words);
      }
    }
    return table;
  }
}

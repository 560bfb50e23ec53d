package dev.touchstone.error;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What one version of Spark calls a condition.
 *
 * @param changes how its parameters differ from the latest version's: {@code old=new} renames one,
 *     {@code -name} drops one, and {@code -} drops all
 */
public record ConditionName(String name, Optional<String> sqlState, List<String> changes) {
  /** As the latest version has it. */
  public static ConditionName of(Condition condition) {
    return new ConditionName(condition.sparkName(), condition.sqlState(), List.of());
  }

  public Map<String, String> parametersOf(Fault fault) {
    if (changes.isEmpty()) {
      return fault.parameters();
    }
    Map<String, String> values = new LinkedHashMap<>(fault.parameters());
    for (String change : changes) {
      int equals = change.indexOf('=');
      if (equals > 0) {
        values.put(change.substring(0, equals), values.remove(change.substring(equals + 1)));
      } else {
        values.keySet().removeIf(name -> change.equals("-") || change.equals("-" + name));
      }
    }
    return Collections.unmodifiableMap(values);
  }
}

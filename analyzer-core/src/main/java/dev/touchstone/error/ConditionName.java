package dev.touchstone.error;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What one version of Spark calls a condition.
 *
 * @param parameters the argument behind each of its parameters, unless these are the latest
 *     version's
 */
public record ConditionName(
    String name, Optional<String> sqlState, Optional<Map<String, String>> parameters) {

  /** As the latest version has it. */
  public static ConditionName of(Condition condition) {
    return new ConditionName(condition.sparkName(), condition.sqlState(), Optional.empty());
  }

  /** Another name for the same parameters. An empty state is none. */
  public static ConditionName of(String name, String sqlState) {
    return new ConditionName(
        name, Optional.of(sqlState).filter(state -> !state.isEmpty()), Optional.empty());
  }

  /** This name, with only these parameters: each maps to the argument that is its value. */
  public ConditionName reporting(Map<String, String> arguments) {
    return new ConditionName(name, sqlState, Optional.of(new TreeMap<>(arguments)));
  }

  public Map<String, String> parametersOf(Fault fault) {
    if (parameters.isEmpty()) {
      return fault.parameters();
    }
    Map<String, String> values = new LinkedHashMap<>(parameters.get());
    values.replaceAll((parameter, argument) -> fault.argument(argument).parameter());
    return Collections.unmodifiableMap(values);
  }
}

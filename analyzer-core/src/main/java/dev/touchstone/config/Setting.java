package dev.touchstone.config;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of Spark's settings that {@link SqlConf} lacks.
 *
 * @param values the name of a type, or choices with bars between; for a removed key, its last
 *     release
 * @param fallback the default, where it is one value
 * @param words what the setting can reach, in lower case; each may end in a star
 */
public record Setting(
    String key, Treatment treatment, String values, @Nullable String fallback, List<String> words) {
  /** What a value other than the default does. */
  public enum Treatment {
    /** It may change the analysis of a statement that holds one of the words. */
    ANALYSIS,
    /** It may change the values of the functions that the words name, and no verdict. */
    VALUES,
    IGNORED,
    /** Spark fixes it at start-up. */
    STATIC,
    REMOVED,
    /** It belongs to Spark's core. */
    CORE
  }

  public boolean isDefault(String value) {
    return value.strip().equalsIgnoreCase(fallback);
  }

  /** Whether the value changes answers in a way that Touchstone does not follow. */
  boolean isDoubtful(String value) {
    return !words.isEmpty() && !isDefault(value);
  }

  public boolean reaches(String word) {
    return words.stream()
        .anyMatch(
            own ->
                own.endsWith("*")
                    ? word.regionMatches(true, 0, own, 0, own.length() - 1)
                    : word.equalsIgnoreCase(own));
  }

  public Domain<?> domain() {
    if (values.contains("|")) {
      return Domain.choice(List.of(values.split("\\|", -1)));
    }
    String unit = values.substring(values.indexOf(':') + 1);
    return switch (values.split(":", -1)[0]) {
      case "boolean" -> Domain.FLAG;
      case "int" -> Domain.INTEGER;
      case "count" -> Domain.COUNT;
      case "long" -> Domain.form("long", "a whole number", "[+-]?\\d{1,19}");
      case "double" ->
          Domain.form("double", "a number", "[+-]?(\\d+\\.?\\d*|\\.\\d+)(e[+-]?\\d+)?[df]?");
      case "bytes" ->
          Domain.form("bytes in " + unit, "a size such as 10MB", "-?\\d+(b|[kmgtp]i?b?)?");
      case "time" ->
          Domain.form("time in " + unit, "a time such as 30s", "-?\\d+(us|ms|s|m|min|h|d)?");
      default -> Domain.TEXT;
    };
  }
}

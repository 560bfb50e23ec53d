package dev.touchstone.parse.token;

import java.util.List;
import java.util.Map;

/**
 * The values for parameter markers, each as SQL text.
 *
 * @param named for {@code :name}
 * @param positional for the question marks of each statement, in order
 */
public record MarkerValues(Map<String, String> named, List<String> positional) {
  public static final MarkerValues NONE = new MarkerValues(Map.of(), List.of());
}

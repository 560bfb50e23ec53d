package dev.touchstone.cases;

import dev.touchstone.transcript.Failure;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a case holds of an error besides its condition, by name: the parameters and the place. */
record RecordedError(SortedMap<String, String> details) {
  static final RecordedError NOTHING = new RecordedError(new TreeMap<>());
  static final String PLACE = "place";

  /** These are advice or prose, which Touchstone gives in its own way. */
  private static final Set<String> ADVICE =
      Set.of("details", "docroot", "hint", "message", "msg", "proposal", "reason", "searchPath");

  private static final Pattern EXPRESSION_ID = Pattern.compile("#\\d");

  /** All the details of a failure. */
  static RecordedError of(Failure failure) {
    SortedMap<String, String> details = new TreeMap<>();
    failure
        .parameters()
        .forEach(
            (name, value) ->
                details.put(name, String.valueOf(value).replace("\n", "\\n").stripTrailing()));
    if (failure.place() != null) {
      details.put(PLACE, failure.place().line() + ":" + failure.place().position());
    }
    return new RecordedError(details);
  }

  /** The details of a failure that another analyzer can be held to. */
  static RecordedError comparable(Failure failure) {
    RecordedError error = of(failure);
    error.details.keySet().removeAll(ADVICE);
    error.details.values().removeIf(value -> EXPRESSION_ID.matcher(value).find());
    if (!failure.phase().equals("analysis")) {
      error.details.keySet().retainAll(Set.of(PLACE));
    }
    return error;
  }

  /** The names of the details that the other lacks, or has another value for. */
  Set<String> differencesIn(RecordedError other) {
    return details.entrySet().stream()
        .filter(detail -> !detail.getValue().equals(other.details.get(detail.getKey())))
        .map(Map.Entry::getKey)
        .collect(Collectors.toSet());
  }
}

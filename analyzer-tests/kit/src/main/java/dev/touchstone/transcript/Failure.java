package dev.touchstone.transcript;

import dev.touchstone.analyzer.Diagnostic;
import dev.touchstone.error.Fault;
import dev.touchstone.tree.Origin;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An error, as a transcript records it.
 *
 * @param phase {@code parse}, {@code analysis} or {@code other}
 * @param otherConditions those of the statement's other faults, which Spark may meet first
 */
public record Failure(
    String condition,
    @Nullable String sqlState,
    Map<String, String> parameters,
    String phase,
    @Nullable Place place,
    @Nullable String message,
    List<String> otherConditions) {

  /** The condition of a line that is not a valid request. */
  public static final String INVALID_REQUEST = "INVALID_REQUEST";

  /** A line, from 1, and a position on it, from 0. */
  public record Place(int line, int position) {}

  /** A failure that has nothing but a condition and a message. */
  public static Failure of(String condition, String message) {
    return new Failure(condition, null, Map.of(), "other", null, message, List.of());
  }

  public static Failure of(Fault fault) {
    return of(Diagnostic.of(fault), List.of());
  }

  /** The fault that Spark would report, and the conditions of the others. */
  public static Failure of(Diagnostic diagnostic, List<String> otherConditions) {
    Fault fault = diagnostic.fault();
    Origin origin = fault.origin();
    return new Failure(
        diagnostic.condition(),
        diagnostic.sqlState().orElse(null),
        diagnostic.parameters(),
        phaseOf(fault),
        origin.isKnown() ? new Place(origin.line(), origin.position()) : null,
        fault.message(),
        otherConditions);
  }

  private static String phaseOf(Fault fault) {
    return switch (fault.stage()) {
      case PARSE -> "parse";
      case EXECUTION -> "other";
      default -> "analysis";
    };
  }
}

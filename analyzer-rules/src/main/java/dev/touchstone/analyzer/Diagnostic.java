package dev.touchstone.analyzer;

import dev.touchstone.error.Fault;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** One mistake in a statement, or one thing about it that Touchstone does not know. */
public final class Diagnostic {
  private final Fault fault;

  private Diagnostic(Fault fault) {
    this.fault = fault;
  }

  /** The plain view of a fault. */
  public static Diagnostic of(Fault fault) {
    return new Diagnostic(fault);
  }

  /** Spark's error condition, such as {@code UNRESOLVED_COLUMN.WITH_SUGGESTION}. */
  public String condition() {
    return fault.condition().sparkName();
  }

  /** Spark's SQLSTATE; its legacy conditions have none. */
  public Optional<String> sqlState() {
    return fault.condition().sqlState();
  }

  /** Spark's message parameters by name, each written as Spark writes it. */
  public Map<String, String> parameters() {
    return fault.parameters();
  }

  /** What is wrong, in Touchstone's words. */
  public String message() {
    return fault.message();
  }

  /** The line, from 1. For a mistake in the body of a view it counts in the view's text. */
  public OptionalInt line() {
    return fault.origin().isKnown() ? OptionalInt.of(fault.origin().line()) : OptionalInt.empty();
  }

  /** The code points before the mistake on its line. */
  public OptionalInt position() {
    return fault.origin().isKnown()
        ? OptionalInt.of(fault.origin().position())
        : OptionalInt.empty();
  }

  /** Names close to a misspelt one, best first. */
  public List<String> suggestions() {
    return fault.suggestions().castToList();
  }

  /** The fault as the analyzer holds it, with its stage and its stretch of text. */
  public Fault fault() {
    return fault;
  }

  @Override
  public String toString() {
    String place =
        line().isPresent()
            ? " (line " + line().getAsInt() + ", position " + position().getAsInt() + ")"
            : "";
    return "[" + condition() + "] " + message() + place;
  }
}

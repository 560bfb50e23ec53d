package dev.touchstone.analyzer;

import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.error.ConditionName;
import dev.touchstone.error.Fault;
import dev.touchstone.version.SparkVersion;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** One mistake in a statement, or one thing about it that Touchstone does not know. */
public final class Diagnostic {
  private final Fault fault;
  private final ConditionName name;

  private Diagnostic(Fault fault, ConditionName name) {
    this.fault = fault;
    this.name = name;
  }

  /** The plain view of a fault, in the terms of the latest Spark. */
  public static Diagnostic of(Fault fault) {
    return of(fault, Dialect.LATEST);
  }

  /** The plain view of a fault, under the names that one version of Spark has for it. */
  public static Diagnostic of(Fault fault, Dialect dialect) {
    return new Diagnostic(fault, dialect.nameOf(fault));
  }

  /** Spark's error condition, such as {@code UNRESOLVED_COLUMN.WITH_SUGGESTION}. */
  public String condition() {
    return name.name();
  }

  /** Spark's SQLSTATE; its legacy conditions have none. */
  public Optional<String> sqlState() {
    return name.sqlState();
  }

  /** Spark's message parameters by name, each written as Spark writes it. */
  public Map<String, String> parameters() {
    return name.parametersOf(fault);
  }

  /** What is wrong, in Touchstone's words. */
  public String message() {
    return fault.message();
  }

  /** The view in whose text the mistake lies, by the name that it was made under. */
  public Optional<String> view() {
    return Optional.ofNullable(fault.origin().view());
  }

  /** The line, from 1. For a mistake in a {@link #view} it counts in the view's text. */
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

  /** The first version of Spark that takes what this one rejects, if there is one. */
  public Optional<SparkVersion> firstVersion() {
    return Optional.ofNullable(fault.since());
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

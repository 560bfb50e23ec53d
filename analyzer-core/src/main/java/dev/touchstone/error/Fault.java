package dev.touchstone.error;

import dev.touchstone.tree.Origin;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * One thing that is wrong with a statement, or that we do not know about it.
 *
 * @param condition Spark's error condition, or {@code UNSUPPORTED}
 * @param message a sentence of our own; for an unsupported feature, its name
 * @param suggestions names close to a misspelt one, best first
 */
public record Fault(
    Stage stage,
    String condition,
    String message,
    Origin origin,
    ImmutableList<String> suggestions) {

  /** When Spark would meet the fault. Of several faults it reports one of the earliest stage. */
  public enum Stage {
    PARSE,
    /** We cannot say what Spark would do, so nothing later can be trusted. */
    UNSUPPORTED,

    /** While function names are looked up. */
    LOOKUP,
    /** Thrown by one of Spark's rules, as it resolves. */
    RESOLUTION,
    /** Found by Spark's final checks, bottom-up. */
    CHECK,
    /** Raised while a value is computed or a command is carried out. */
    EXECUTION
  }

  public static Fault of(Stage stage, String condition, String message, Origin origin) {
    return new Fault(stage, condition, message, origin, Lists.immutable.empty());
  }

  public static Fault parse(String condition, String message, Origin origin) {
    return of(Stage.PARSE, condition, message, origin);
  }

  public static Fault resolution(String condition, String message, Origin origin) {
    return of(Stage.RESOLUTION, condition, message, origin);
  }

  public static Fault check(String condition, String message, Origin origin) {
    return of(Stage.CHECK, condition, message, origin);
  }

  public static Fault execution(String condition, String message) {
    return of(Stage.EXECUTION, condition, message, Origin.NONE);
  }

  public static Fault unsupported(String feature, Origin origin) {
    return of(Stage.UNSUPPORTED, "UNSUPPORTED", feature, origin);
  }

  public boolean isUnsupported() {
    return stage == Stage.UNSUPPORTED;
  }

  /** Spark's SQLSTATE for the condition; its legacy conditions have none. */
  public Optional<String> sqlState() {
    return SqlStates.of(condition);
  }

  /** This fault, with those of the known names that are close to the misspelt one. */
  public Fault suggesting(String misspelt, Iterable<String> known) {
    return suggesting(NearNames.of(misspelt, known));
  }

  public Fault suggesting(ImmutableList<String> names) {
    return new Fault(stage, condition, message, origin, names);
  }

  public Fault at(Origin place) {
    return new Fault(stage, condition, message, place, suggestions);
  }

  /** This fault, placed at the given origin unless it has one. */
  public Fault orAt(Origin place) {
    return at(origin.or(place));
  }

  /** For {@code throw fault.raise()}. */
  public FaultException raise() {
    return new FaultException(this);
  }
}

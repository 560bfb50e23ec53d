package dev.touchstone.conform.result;

import dev.touchstone.compare.Difference;
import dev.touchstone.transcript.Failure;
import java.util.Locale;
import java.util.Optional;

/**
 * A finding of a conformance run: a reduced script that stands for the checks which differ alike.
 *
 * @param name of its function, its types and its cause, so that it is the same in every run; fit
 *     for a file
 * @param known the reason for which it is expected, or empty
 */
public record Discovery(
    String name,
    String subject,
    String cause,
    Gravity gravity,
    String query,
    String script,
    String known) {
  /** What kind of harm it does, the worst first. */
  public enum Gravity {
    WRONG_VALUE,
    CRASH,
    MISSING_ERROR,
    NEEDLESS_ERROR,
    OTHER_ERROR,
    OTHER_TYPE;

    public static Gravity of(Difference difference) {
      Optional<Failure> error = difference.actual().failure();
      if (difference.cause().startsWith("schema")) {
        return OTHER_TYPE;
      }
      if (error.isEmpty()) {
        return difference.expected().failure().isEmpty() ? WRONG_VALUE : MISSING_ERROR;
      }
      if (difference.expected().failure().isPresent()
          && !difference.cause().startsWith("failure")) {
        return OTHER_ERROR;
      }
      return error.get().condition().matches("(INTERNAL_ERROR|ENGINE_).*") ? CRASH : NEEDLESS_ERROR;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }
}

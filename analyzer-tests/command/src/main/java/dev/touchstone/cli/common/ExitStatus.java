package dev.touchstone.cli.common;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.error.Fault;

/** How a command ended, from best to worst. */
public enum ExitStatus {
  OK(0),
  /** Nothing was rejected, but something was unsupported. */
  UNSUPPORTED(3),
  /** A statement was rejected, or a difference found. */
  REJECTED(1),
  /** Wrong usage or unreadable input. */
  USAGE(2);

  private final int code;

  ExitStatus(int code) {
    this.code = code;
  }

  public static ExitStatus of(Outcome outcome) {
    if (outcome instanceof Outcome.Rejected) {
      return REJECTED;
    }
    return outcome instanceof Outcome.Unsupported ? UNSUPPORTED : OK;
  }

  public static ExitStatus of(Fault fault) {
    return fault.isUnsupported() ? UNSUPPORTED : REJECTED;
  }

  /** The worse of the two. */
  public ExitStatus and(ExitStatus other) {
    return compareTo(other) >= 0 ? this : other;
  }

  public int code() {
    return code;
  }
}

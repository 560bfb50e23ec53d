package dev.touchstone.report;

/** What a project makes of a kind of problem. */
public enum Severity {
  ERROR,
  /** It is shown, and does not change the exit status. */
  WARNING,
  IGNORE
}

package dev.touchstone.transcript;

/**
 * One statement for an engine to answer.
 *
 * @param script when it changes, the engine starts again; empty if the line names none
 * @param run whether a query is also evaluated
 * @param plan whether the answer holds the plan's text
 */
public record Request(String script, String sql, boolean run, boolean plan) {
  /** Asks for the schema and the plan, but no rows. */
  public static Request of(String script, String sql) {
    return new Request(script, sql, false, true);
  }
}

package dev.touchstone.command;

import dev.touchstone.plan.Plan;

/** Resolves the queries inside commands. */
@FunctionalInterface
public interface QueryAnalyzer {
  /**
   * The resolved plan.
   *
   * @throws Rejection if it has faults
   */
  Plan resolve(Plan parsed, SessionState state);
}

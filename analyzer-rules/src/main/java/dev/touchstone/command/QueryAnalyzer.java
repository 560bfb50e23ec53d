package dev.touchstone.command;

import dev.touchstone.command.session.SessionState;
import dev.touchstone.plan.Plan;
import dev.touchstone.scope.Ids;
import dev.touchstone.statement.Statement;

/** Resolves the queries inside commands. */
public interface QueryAnalyzer {
  /**
   * The resolved plan.
   *
   * @throws Rejection if it has faults
   */
  Plan resolve(Plan parsed, SessionState state);

  /** Reads a statement that another has computed. */
  Statement parse(String sql, SessionState state);

  RowStore rows();

  /** The counter that all plans of the statement take their ids from. */
  Ids ids();
}

package dev.touchstone.command;

import dev.touchstone.command.session.SessionState;
import dev.touchstone.plan.Plan;
import dev.touchstone.scope.Ids;
import dev.touchstone.statement.Script;
import dev.touchstone.statement.Statement;
import dev.touchstone.tree.Origin;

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

  /**
   * Takes a part of a script for a statement of its own.
   *
   * @throws PartlyDone with its faults, placed in the script
   */
  Applied run(Origin part, Script.Syntax syntax, SessionState state);

  /** Whether it goes on past mistakes. */
  boolean isTolerant();

  RowStore rows();

  /** The counter that all plans of the statement take their ids from. */
  Ids ids();
}

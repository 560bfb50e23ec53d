package dev.touchstone.command;

import dev.touchstone.statement.Statement;

/** A statement that a platform adds, and that carries itself out. */
public interface Command extends Statement {
  /** As {@link Commands#apply}. */
  Applied apply(Context context);
}

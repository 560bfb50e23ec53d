package dev.touchstone.compare;

import java.util.Set;

/** A part of an answer that can be compared. The first that differs is the one reported. */
public enum Level {
  /** Whether the statement is a command, resolves or is rejected. */
  VERDICT,
  /** The error's condition. */
  CONDITION,
  /** Names, types and nullability of the columns. */
  SCHEMA,
  /** The analyzed plan, expression ids aside. */
  PLAN,
  /** The rows in any order, or the error that running gives. */
  ROWS;

  /** Every level. One that a side does not offer is left out, answer by answer. */
  public static final Set<Level> ALL = Set.of(values());
}

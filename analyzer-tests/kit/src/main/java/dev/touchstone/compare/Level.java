package dev.touchstone.compare;

import java.util.List;
import java.util.Set;

/** A part of an answer that can be compared. */
public enum Level {
  /** Whether the statement is a command, resolves or is rejected. */
  VERDICT,
  /** The error's condition. */
  CONDITION,
  /** Names, types and nullability of the columns. */
  SCHEMA,
  /** The analyzed plan, expression ids aside. */
  PLAN,
  /** The rows, in the order of a final ORDER BY, or the error that running gives. */
  ROWS;

  /** Every level. One that a side does not offer is left out, answer by answer. */
  public static final Set<Level> ALL = Set.of(values());

  static final List<Level> GRAVEST_FIRST = List.of(VERDICT, ROWS, CONDITION, SCHEMA, PLAN);
}

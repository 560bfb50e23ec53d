package dev.touchstone.tree;

import org.eclipse.collections.api.list.ImmutableList;

/** The bits that a node knows about its subtree, so that a search can skip it. */
public final class Trait {
  /** Something below has no type or no output yet. */
  public static final int UNRESOLVED = 1;

  /** A rule of the resolution batch has work below. */
  public static final int PENDING = 1 << 1;

  /** A fault lies below. */
  public static final int INVALID = 1 << 2;

  /** A relation's name, or a WITH, is not bound yet. */
  public static final int UNBOUND_RELATION = 1 << 3;

  /** A WITH has not been merged with its neighbours yet. */
  public static final int UNMERGED_CTE = 1 << 4;

  public static final int CTE_REFERENCE = 1 << 5;
  public static final int RECURSIVE_REFERENCE = 1 << 6;
  public static final int NONDETERMINISTIC = 1 << 7;

  /** A USING or NATURAL join below hides columns. */
  public static final int HIDDEN_OUTPUT = 1 << 8;

  /**
   * A column of the enclosing query. It stops at the subquery expression that it reaches out of.
   */
  public static final int OUTER_REFERENCE = 1 << 9;

  /** A column whose declared type holds CHAR or VARCHAR. */
  public static final int CHAR_COLUMN = 1 << 10;

  /** An operator here or below does more than read a table or a CTE, or name one. */
  public static final int OPERATION = 1 << 28;

  /** A table below is read as a stream. */
  public static final int STREAMING = 1 << 29;

  /** Something below is of the unknown type. */
  public static final int UNKNOWN = 1 << 30;

  /**
   * The bits that rise from an operator to its parent. A plan has the rest from its own
   * expressions.
   */
  public static final int OF_PLANS = ((1 << 11) - 1) | OPERATION | STREAMING | UNKNOWN;

  /** An aggregate function that is not the function of a window. */
  public static final int AGGREGATE = 1 << 11;

  public static final int WINDOW = 1 << 12;

  /** A function such as {@code rank} that has no OVER. */
  public static final int WINDOW_FUNCTION = 1 << 13;

  public static final int GENERATOR = 1 << 14;

  /** ROLLUP, CUBE, GROUPING SETS, {@code grouping} or {@code grouping_id}. */
  public static final int GROUPING = 1 << 15;

  public static final int SUBQUERY = 1 << 16;
  public static final int STAR = 1 << 17;
  public static final int LATERAL_ALIAS = 1 << 18;

  /** A column that the operator's child does not produce yet. */
  public static final int MISSING_COLUMN = 1 << 19;

  /** A column of the operator's own input. */
  public static final int COLUMN = 1 << 20;

  public static final int NOT_FOLDABLE = 1 << 21;

  /** The expression may be NULL. This bit does not rise. */
  public static final int NULLABLE = 1 << 22;

  /** A call that Spark's optimizer replaces with others. Until then, only VALUES folds it. */
  public static final int REPLACEABLE = 1 << 23;

  /**
   * Of a routine: Spark prints a call with the arguments that it was bound to, whatever later rules
   * make of them.
   */
  public static final int FROZEN_TEXT = 1 << 24;

  /**
   * Of a routine: Spark expands a call around its first argument, which a traversal then meets
   * last. That orders the aggregates, windows and subqueries that are taken out of it.
   */
  public static final int FIRST_ARGUMENT_LAST = 1 << 25;

  /** Of a routine: it reads only the types of its arguments, so a call folds whatever they are. */
  public static final int OF_TYPES_ALONE = 1 << 26;

  public static final int LAMBDA = 1 << 27;

  /** What every node that the parser leaves for the rules starts with. */
  public static final int TO_RESOLVE = UNRESOLVED | PENDING;

  private Trait() {}

  /** The given bits if the condition holds, else none. */
  public static int when(boolean condition, int traits) {
    return condition ? traits : 0;
  }

  /** Whether any of the nodes has any of the given bits. */
  public static boolean any(ImmutableList<? extends Node> nodes, int traits) {
    return (of(nodes) & traits) != 0;
  }

  /** The union of the nodes' traits. */
  public static int of(ImmutableList<? extends Node> nodes) {
    int traits = 0;
    for (int i = 0, size = nodes.size(); i < size; i++) {
      traits |= nodes.get(i).traits();
    }
    return traits;
  }
}

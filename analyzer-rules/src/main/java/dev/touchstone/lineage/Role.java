package dev.touchstone.lineage;

/** How a table's column bears on a result. The names are OpenLineage's. */
public enum Role {
  /** Its values arrive unchanged. */
  IDENTITY,
  /** Values are computed from it, row by row. */
  TRANSFORMATION,
  /** Values are computed from many of its rows. */
  AGGREGATION,
  /** It chooses among values, in CASE, IF or PIVOT. */
  CONDITIONAL,
  /** It partitions or orders a window. */
  WINDOW,
  /** It pairs rows, or multiplies them through a generator. */
  JOIN,
  /** It decides which rows are kept. */
  FILTER,
  /** It decides which rows count as one. */
  GROUP_BY,
  /** It orders the rows, and so decides which ones LIMIT keeps. */
  SORT;

  /** Whether the column's values flow into the result, rather than only steer it. */
  public boolean isDirect() {
    return compareTo(AGGREGATION) <= 0;
  }

  /** The role of what has the inner role for something that has this one. */
  Role over(Role inner) {
    return isDirect() && inner.compareTo(this) > 0 ? inner : this;
  }
}

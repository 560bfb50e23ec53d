package dev.touchstone.generate.model;

/** A fault planted in an otherwise valid query, for which Spark rejects it. */
public enum Mistake {
  UNKNOWN_COLUMN,
  UNKNOWN_TABLE,
  UNKNOWN_FUNCTION,
  AMBIGUOUS_COLUMN,
  UNGROUPED_COLUMN,
  AGGREGATE_IN_WHERE,
  WINDOW_IN_WHERE,
  NESTED_AGGREGATE,
  OUTER_AGGREGATE_IN_WHERE,
  WRONG_TYPE,
  WRONG_ARGUMENT_COUNT,
  WRONG_COLUMN_COUNT,
  ORDINAL_OUT_OF_RANGE,
  DUPLICATE_CTE,
  /** A table of files keeps no earlier versions. */
  TIME_TRAVEL,
  /** Spark's own catalog keeps no feed of changes. */
  CHANGES,
  /** BIN BY, which is off by default. */
  BIN_BY,
  /** A column of the input of TRANSFORM, used above it. Being rejected, it starts no program. */
  TRANSFORMED_COLUMN,
  /** UPDATE, DELETE or MERGE, which a table of files does not take. */
  ROW_CHANGE
}

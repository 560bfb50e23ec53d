package dev.touchstone.config.dialect;

/**
 * Something that Spark has not always done, and that no setting stands for. The latest version has
 * them all. They are in alphabetical order.
 */
public enum Capability {
  /** Aggregates and GROUP BY in {@code |> SELECT}. */
  PIPE_SELECT_AGGREGATES,
  /** {@code |>}, and FROM as a whole query. */
  PIPE_SYNTAX,
  /** {@code WITH RECURSIVE}. */
  RECURSIVE_CTES,
  /** {@code |} for {@code |>}. */
  SINGLE_BAR_PIPES,
}

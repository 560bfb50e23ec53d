package dev.touchstone.generate.model;

/**
 * Ways to write one query that all give the same rows. The generator knows which definition each
 * reference means, so they owe nothing to an analyzer.
 */
public enum CteSpelling {
  /** With names that shadow each other, and tables. */
  ORIGINAL,
  /** Each CTE under a name of its own. */
  RENAMED,
  /** Each CTE that is not recursive written out where it is used. */
  INLINED,
  /** With one more CTE, which nothing uses, in each WITH. */
  PADDED
}

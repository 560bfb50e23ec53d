package dev.touchstone.config.dialect;

/**
 * Something that Spark has not always done, and that no setting stands for. The latest version has
 * them all. They are in alphabetical order.
 */
public enum Capability {
  /** {@code WITH RECURSIVE}. */
  RECURSIVE_CTES,
}

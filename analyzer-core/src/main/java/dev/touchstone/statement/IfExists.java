package dev.touchstone.statement;

/** What a CREATE does when the name is taken. */
public enum IfExists {
  FAIL,
  /** IF NOT EXISTS. */
  IGNORE,
  /** OR REPLACE. */
  REPLACE
}

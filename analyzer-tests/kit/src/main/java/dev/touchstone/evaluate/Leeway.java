package dev.touchstone.evaluate;

/** How a cell's right values follow from those that are listed for it. */
public enum Leeway {
  /** Any of them, and no other. */
  ONE_OF,
  /** Any of them, and perhaps others: there were too many to list. */
  SAMPLES,
  /** The one array, with its elements in any order. */
  ANY_ORDER,
  /** Any number from the least to the greatest. */
  BETWEEN
}

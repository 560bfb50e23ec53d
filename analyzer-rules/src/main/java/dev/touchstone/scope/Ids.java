package dev.touchstone.scope;

/** The counter of fresh ids: the only thing that changes during an analysis. */
public final class Ids {
  private int next;

  public int next() {
    return next++;
  }
}

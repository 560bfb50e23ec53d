package dev.touchstone.scope;

import dev.touchstone.error.Limit;
import dev.touchstone.tree.Origin;

/** The counter of fresh ids: the only thing that changes during an analysis. */
public final class Ids {
  private int next;
  private long copied;

  /**
   * Counts the nodes of a view, or of a function's body, toward the limit, before they are copied.
   */
  public void charge(long nodes, Origin origin) {
    copied += nodes;
    Limit.NODES.check(copied, origin);
  }

  public int next() {
    return next++;
  }
}

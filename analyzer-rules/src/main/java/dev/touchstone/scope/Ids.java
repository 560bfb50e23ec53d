package dev.touchstone.scope;

import dev.touchstone.error.Limit;
import dev.touchstone.tree.Origin;

/** The counter of fresh ids: the only thing that changes during an analysis. */
public final class Ids {
  private int next;

  /**
   * Takes as many ids as a copy of a function's body has nodes, so that copies count toward the
   * limit.
   */
  public void charge(int nodes, Origin origin) {
    next += nodes;
    Limit.NODES.check(next, origin);
  }

  public int next() {
    return next++;
  }
}

package dev.touchstone.rewrite;

import dev.touchstone.tree.Node;

/**
 * Replaces one kind of node. A rule keeps no state, leaves the traversal to the executor, and
 * guards on what it needs, so that the order of steps does not matter.
 *
 * @param <N> the kind of node; the executor offers the rule no other
 * @param <S> the scope
 */
public interface RewriteRule<N extends Node, S> {
  /**
   * Returns a replacement, or the same node. A rule that finds a fault throws it, and the executor
   * leaves it in the tree in the node's place.
   */
  Node rewrite(N node, S scope);

  /**
   * The traits that a node must have to be offered. A rule for many kinds of node saves calls by
   * it.
   */
  default int needs() {
    return 0;
  }

  default String name() {
    return getClass().getSimpleName();
  }
}

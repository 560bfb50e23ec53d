package dev.touchstone.evaluate;

import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Node;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.value.Budget;
import java.util.IdentityHashMap;
import java.util.function.Supplier;

/** What a subquery needs for each outer row, and that does not depend on the row. */
final class Memo {
  private final IdentityHashMap<Node, Object> known = new IdentityHashMap<>();

  /**
   * What the work makes of the node. It is kept if it reads no outer column, and met no open
   * choice.
   */
  <T> T of(Node node, Plan input, Class<T> type, Choices choices, Supplier<T> work) {
    if (input.has(Trait.OUTER_REFERENCE)) {
      return work.get();
    }
    if (known.containsKey(node)) {
      return type.cast(known.get(node));
    }
    long before = choices.made();
    T result = Budget.lastingly(work);
    if (choices.made() == before) {
      known.put(node, result);
    }
    return result;
  }
}

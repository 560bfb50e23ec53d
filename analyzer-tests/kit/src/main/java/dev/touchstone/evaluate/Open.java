package dev.touchstone.evaluate;

import dev.touchstone.error.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A cell that SQL leaves open, such as that of {@code first}. No choice is made until something
 * computes with it, so the open cells of a result do not multiply the ways to evaluate its query.
 *
 * @param values a fault among them is raised if it is chosen
 */
record Open(Leeway leeway, List<@Nullable Object> values, Choices choices) {
  /** The value of a cell, whether it is plain, open or a fault. */
  static @Nullable Object read(@Nullable Object cell) {
    Object value = cell instanceof Open open ? open.choices.settle(open) : cell;
    if (value instanceof Fault fault) {
      throw fault.raise();
    }
    return value;
  }
}

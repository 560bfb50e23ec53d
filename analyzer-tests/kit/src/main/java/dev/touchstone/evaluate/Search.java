package dev.touchstone.evaluate;

import dev.touchstone.type.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Goes through the ways to make a series of choices, as an odometer does. If there are too many, it
 * ends with the way that takes the last of everything, and some random ones.
 */
final class Search {
  private static final int MOST_IN_TURN = 200;
  private static final int MOST_ATTEMPTS = 260;

  private record Choice(int taken, int among) {}

  private final @Nullable Search outer;
  private final List<Choice> made = new ArrayList<>();
  private final IdentityHashMap<Open, @Nullable Object> settled = new IdentityHashMap<>();
  private final Random random = new Random(0);
  private long uses;
  private int attempt;
  private int position;
  private boolean hasChosen;
  private boolean hasRounded;
  private boolean isComplete = true;

  Search(@Nullable Search outer) {
    this.outer = outer;
  }

  /** How often it, or a search within it, has chosen or recalled a choice. */
  long uses() {
    return uses;
  }

  private void use() {
    for (Search each = this; each != null; each = each.outer) {
      each.uses++;
    }
  }

  /** Prepares the next attempt, if there is one. */
  boolean advance() {
    settled.clear();
    position = 0;
    if (attempt++ >= MOST_IN_TURN) {
      return attempt < MOST_ATTEMPTS;
    }
    while (!made.isEmpty()) {
      Choice last = made.remove(made.size() - 1);
      if (last.taken() + 1 < last.among()) {
        made.add(new Choice(last.taken() + 1, last.among()));
        isComplete &= attempt < MOST_IN_TURN;
        return true;
      }
    }
    return false;
  }

  boolean hasChosen() {
    return hasChosen;
  }

  /** Whether a few points stood for a range of numbers. */
  boolean hasRounded() {
    return hasRounded;
  }

  /** Whether every way has been tried. */
  boolean isComplete() {
    return isComplete;
  }

  /** The items in some order. */
  <T extends @Nullable Object> List<T> shuffled(List<T> items) {
    List<T> order = new ArrayList<>(items);
    if (order.size() > 1) {
      use();
    }
    if (attempt == MOST_IN_TURN) {
      Collections.reverse(order);
      return order;
    }
    for (int i = 0; i < order.size() - 1; i++) {
      Collections.swap(order, i, i + pick(order.size() - i));
    }
    return order;
  }

  /** So many of the items. */
  <T> List<T> some(List<T> items, int count) {
    if (count == items.size()) {
      return items;
    }
    if (attempt >= MOST_IN_TURN) {
      return shuffled(items).subList(0, count);
    }
    List<T> taken = new ArrayList<>();
    for (int next = 0; taken.size() < count; next++) {
      next += pick(items.size() - next - (count - taken.size()) + 1);
      taken.add(items.get(next));
    }
    return taken;
  }

  /** The one value that the cell has for the rest of this attempt. */
  @Nullable Object settle(Open cell) {
    use();
    Search owner = settling(cell);
    if (owner == null) {
      owner = this;
      hasRounded |= cell.leeway() == Leeway.BETWEEN;
      isComplete &= cell.leeway() != Leeway.SAMPLES;
      settled.put(
          cell,
          cell.leeway() == Leeway.ANY_ORDER
              ? shuffled(Values.elements(Objects.requireNonNull(cell.values().get(0))))
              : cell.values().get(pick(cell.values().size())));
    }
    return owner.settled.get(cell);
  }

  /**
   * Whether a choice has left the cell one value. A range stays one: its points are only probes.
   */
  boolean hasSettled(Open cell) {
    return cell.leeway() != Leeway.BETWEEN && settled.containsKey(cell);
  }

  private @Nullable Search settling(Open cell) {
    if (settled.containsKey(cell)) {
      return this;
    }
    return outer == null || cell.leeway() == Leeway.BETWEEN ? null : outer.settling(cell);
  }

  private int pick(int among) {
    use();
    hasChosen = true;
    if (attempt >= MOST_IN_TURN) {
      return attempt == MOST_IN_TURN ? among - 1 : random.nextInt(among);
    }
    if (position == made.size()) {
      made.add(new Choice(0, among));
    }
    return made.get(position++).taken();
  }
}

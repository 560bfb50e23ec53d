package dev.touchstone.compare;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Gives each item a place of its own that it fits. An item may fit several, so one that finds none
 * free makes others move on.
 */
final class Pairing<P, T> {
  /** Places, of which at most {@code share} are taken. */
  record Pool<P>(List<P> places, int share) {}

  private final class Seat {
    final P place;
    final int pool;
    @Nullable T item;

    Seat(P place, int pool) {
      this.place = place;
      this.pool = pool;
    }
  }

  private final List<Seat> seats = new ArrayList<>();
  private final Map<T, Deque<Seat>> madeFor = new HashMap<>();
  private final int[] room;
  private final BiPredicate<P, T> fits;

  /** The example of a place is an item that fits it, by which most are found without a search. */
  Pairing(List<Pool<P>> pools, BiPredicate<P, T> fits, Function<P, T> example) {
    this.fits = fits;
    this.room = pools.stream().mapToInt(Pool::share).toArray();
    for (int pool = 0; pool < pools.size(); pool++) {
      for (P place : pools.get(pool).places()) {
        Seat seat = new Seat(place, pool);
        seats.add(seat);
        madeFor.computeIfAbsent(example.apply(place), unused -> new ArrayDeque<>()).add(seat);
      }
    }
  }

  /** Whether all the items find places. It is asked once. */
  boolean places(List<T> items) {
    List<Integer> waiting = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      Deque<Seat> own = madeFor.get(items.get(i));
      Seat seat = own == null ? null : own.poll();
      if (seat == null || !take(seat, items.get(i))) {
        waiting.add(i);
      }
    }
    return waiting.stream().allMatch(i -> place(items.get(i), i, new HashSet<>()));
  }

  /** Looks first near the item's own position. What has been tried, item or pool, is not again. */
  private boolean place(T item, int near, Set<Object> tried) {
    if (!tried.add(item)) {
      return false;
    }
    List<Seat> blocked = new ArrayList<>();
    for (int i = 0; i < seats.size(); i++) {
      Seat seat = seats.get((near + i) % seats.size());
      if (fits.test(seat.place, item)) {
        if (take(seat, item)) {
          return true;
        }
        blocked.add(seat);
      }
    }
    for (Seat seat : blocked) {
      boolean isFreed =
          seat.item != null
              ? vacate(seat, near, tried)
              : tried.add(seat.pool)
                  && seats.stream()
                      .anyMatch(other -> other.pool == seat.pool && vacate(other, near, tried));
      if (isFreed) {
        return take(seat, item);
      }
    }
    return false;
  }

  private boolean vacate(Seat seat, int near, Set<Object> tried) {
    if (seat.item == null || !place(seat.item, near, tried)) {
      return false;
    }
    seat.item = null;
    room[seat.pool]++;
    return true;
  }

  private boolean take(Seat seat, T item) {
    if (seat.item != null || room[seat.pool] == 0) {
      return false;
    }
    seat.item = item;
    room[seat.pool]--;
    return true;
  }
}

package dev.touchstone.error;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Finds the names that a misspelt one may have meant. */
public final class NearNames {
  private static final int MOST = 3;
  private static final int LONGEST = 255;

  private record Near(String name, int distance) {}

  private NearNames() {}

  /** The nearest first, and equally near ones in the given order. */
  public static ImmutableList<String> of(String misspelt, Iterable<String> known) {
    return of(misspelt, known, Comparator.comparingInt(unused -> 0));
  }

  /** As {@link #of(String, Iterable)}, with an order for those that are equally near. */
  public static ImmutableList<String> of(
      String misspelt, Iterable<String> known, Comparator<String> ties) {
    if (misspelt.length() > LONGEST) {
      return Lists.immutable.empty();
    }
    String wanted = misspelt.toLowerCase(Locale.ROOT);
    int allowed = Math.min(4, Math.max(1, wanted.length() / 3));
    Comparator<Near> order =
        Comparator.comparingInt(Near::distance).thenComparing(Near::name, ties);
    MutableList<Near> best = Lists.mutable.empty();
    for (String name : known) {
      // One that would lose a tie with the last of the best must be nearer.
      int most =
          best.size() < MOST
              ? allowed
              : best.getLast().distance() - (ties.compare(name, best.getLast().name()) < 0 ? 0 : 1);
      if (Math.abs(name.length() - wanted.length()) <= most) {
        int distance = distance(wanted, name.toLowerCase(Locale.ROOT), most);
        if (distance <= most && !best.contains(new Near(name, distance))) {
          best = best.with(new Near(name, distance)).sortThis(order).take(MOST);
        }
      }
    }
    return best.collect(Near::name).toImmutable();
  }

  /** The edit distance, in which swapping two neighbours is one edit. */
  public static int distance(String a, String b) {
    return distance(a, b, Math.max(a.length(), b.length()));
  }

  /** The edit distance if it is within a bound, or else any larger number. */
  public static int distance(String a, String b, int most) {
    int start = 0;
    int endOfA = a.length();
    int endOfB = b.length();
    while (start < endOfA && start < endOfB && a.charAt(start) == b.charAt(start)) {
      start++;
    }
    while (start < endOfA && start < endOfB && a.charAt(endOfA - 1) == b.charAt(endOfB - 1)) {
      endOfA--;
      endOfB--;
    }
    int rows = endOfA - start;
    int columns = endOfB - start;
    // The table of costs, of which only three rows and the band around the diagonal matter.
    int[] cost = new int[3 * (columns + 1)];
    int row = 0;
    int above = columns + 1;
    int twoAbove = 2 * above;
    for (int i = 0; i <= rows; i++) {
      int spare = twoAbove;
      twoAbove = above;
      above = row;
      row = spare;
      Arrays.fill(cost, row, row + columns + 1, most + 1);
      int least = most + 1;
      for (int j = Math.max(0, i - most); j <= Math.min(columns, i + most); j++) {
        int here = i + j;
        if (i > 0 && j > 0) {
          char ofA = a.charAt(start + i - 1);
          char ofB = b.charAt(start + j - 1);
          here =
              Math.min(
                  cost[above + j - 1] + (ofA == ofB ? 0 : 1),
                  1 + Math.min(cost[above + j], cost[row + j - 1]));
          if (i > 1 && j > 1 && ofA == b.charAt(start + j - 2) && ofB == a.charAt(start + i - 2)) {
            here = Math.min(here, cost[twoAbove + j - 2] + 1);
          }
        }
        cost[row + j] = here;
        least = Math.min(least, here);
      }
      if (least > most) {
        return least;
      }
    }
    return cost[row + columns];
  }
}

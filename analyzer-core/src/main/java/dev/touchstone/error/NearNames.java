package dev.touchstone.error;

import java.util.Comparator;
import java.util.Locale;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Finds the names that a misspelt one may have meant. */
public final class NearNames {
  private static final int MOST = 3;
  private static final int LONGEST = 255;
  private static final int MOST_EDITS = 4;
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789_";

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
    int allowed = Math.min(MOST_EDITS, Math.max(1, wanted.length() / 3));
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

  /**
   * The edit distance, in which swapping two neighbours is one edit; past {@value #MOST_EDITS}, one
   * more than that.
   */
  public static int distance(String a, String b) {
    return distance(a, b, MOST_EDITS);
  }

  /** The edit distance if it is within a small bound, or else one more than the bound. */
  public static int distance(String a, String b, int most) {
    return edits(a, 0, b, 0, most);
  }

  /**
   * Every name of lower-case letters, digits and underscores that is one edit away, some of them
   * twice.
   */
  public static MutableList<String> oneEditFrom(String name) {
    MutableList<String> names = Lists.mutable.empty();
    for (int at = 0; at <= name.length() && name.length() <= LONGEST; at++) {
      String before = name.substring(0, at);
      String here = name.substring(at);
      String after = here.substring(Math.min(1, here.length()));
      names.add(before + after);
      if (here.length() > 1) {
        names.add(before + here.charAt(1) + here.charAt(0) + here.substring(2));
      }
      for (int i = 0; i < LETTERS.length(); i++) {
        names.with(before + LETTERS.charAt(i) + here).add(before + LETTERS.charAt(i) + after);
      }
    }
    return names;
  }

  /**
   * Tries each edit at the first difference. The bound keeps that cheaper than a table of costs.
   */
  private static int edits(String a, int i, String b, int j, int most) {
    if (Math.abs((a.length() - i) - (b.length() - j)) > most) {
      return most + 1;
    }
    while (i < a.length() && j < b.length() && a.charAt(i) == b.charAt(j)) {
      i++;
      j++;
    }
    if (i == a.length() || j == b.length()) {
      return a.length() - i + b.length() - j;
    }
    int least = most + 1;
    if (i + 1 < a.length()
        && j + 1 < b.length()
        && a.charAt(i) == b.charAt(j + 1)
        && a.charAt(i + 1) == b.charAt(j)) {
      least = 1 + edits(a, i + 2, b, j + 2, least - 2);
    }
    // Each try only looks for fewer edits than the best so far.
    least = 1 + edits(a, i + 1, b, j + 1, least - 2);
    least = 1 + edits(a, i + 1, b, j, least - 2);
    return 1 + edits(a, i, b, j + 1, least - 2);
  }
}

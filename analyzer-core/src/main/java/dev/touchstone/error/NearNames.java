package dev.touchstone.error;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Finds the names that a misspelt one may have meant. */
public final class NearNames {
  private static final int MOST = 3;

  private NearNames() {}

  public static ImmutableList<String> of(String misspelt, Iterable<String> known) {
    String wanted = misspelt.toLowerCase(Locale.ROOT);
    int allowed = Math.min(4, Math.max(1, wanted.length() / 3));
    Map<String, Integer> near = new LinkedHashMap<>();
    for (String name : known) {
      if (Math.abs(name.length() - wanted.length()) <= allowed && wanted.length() < 256) {
        int distance = distance(wanted, name.toLowerCase(Locale.ROOT));
        if (distance <= allowed) {
          near.put(name, distance);
        }
      }
    }
    return Lists.mutable.ofAll(near.keySet()).sortThisBy(near::get).take(MOST).toImmutable();
  }

  /** The edit distance, in which swapping two neighbours is one edit. */
  public static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}

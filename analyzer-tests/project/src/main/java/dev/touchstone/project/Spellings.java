package dev.touchstone.project;

import dev.touchstone.error.NearNames;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A set of names, in which those near a given one are found without looking at all. */
public final class Spellings {
  /** How many names on either side are compared. A typo keeps a name's start or its end. */
  private static final int NEIGHBOURS = 20;

  private final TreeSet<String> byStart = new TreeSet<>();
  private final TreeSet<String> byEnd = new TreeSet<>(Spellings::compareEnds);

  public void add(String name) {
    byStart.add(name);
    byEnd.add(name);
  }

  /** Those that begin or end most like the name, which is not among them. */
  public Set<String> neighbours(String name) {
    Set<String> near = new LinkedHashSet<>();
    for (TreeSet<String> names : List.of(byStart, byEnd)) {
      for (Iterator<String> side :
          List.of(
              names.headSet(name, false).descendingIterator(),
              names.tailSet(name, false).iterator())) {
        for (int i = 0; i < NEIGHBOURS && side.hasNext(); i++) {
          near.add(side.next());
        }
      }
    }
    return near;
  }

  /** Names that differ in a number, or in a short word between underscores, are meant to differ. */
  public static boolean isSlip(String name, String other) {
    int allowed = name.length() >= 5 && (other.length() >= 5 || name.startsWith(other)) ? 2 : 1;
    return Math.abs(name.length() - other.length()) <= allowed
        && name.length() < 256
        && NearNames.distance(name, other, allowed) <= allowed
        && !withoutTags(name).equals(withoutTags(other));
  }

  /** Its words of three letters or more, run together. */
  private static String withoutTags(String name) {
    StringBuilder words = new StringBuilder();
    int start = 0;
    for (int end = 0; end <= name.length(); end++) {
      if (end == name.length() || !Character.isLetter(name.charAt(end))) {
        words.append(name, start, end - start > 2 ? end : start);
        start = end + 1;
      }
    }
    return words.toString();
  }

  private static int compareEnds(String a, String b) {
    for (int i = a.length() - 1, j = b.length() - 1; i >= 0 && j >= 0; i--, j--) {
      if (a.charAt(i) != b.charAt(j)) {
        return Character.compare(a.charAt(i), b.charAt(j));
      }
    }
    return Integer.compare(a.length(), b.length());
  }
}

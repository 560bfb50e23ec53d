package dev.touchstone.function.string;

import dev.touchstone.function.Arguments;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Utf8;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Computes how alike two strings are, or sound. */
final class Similarity {
  /** The digit of each letter from A. A vowel has 0, and H and W do not part equal digits. */
  private static final String SOUNDS = "0123012-02245501262301-202";

  private static final int LONGEST_PREFIX = 4;

  private Similarity() {}

  static Object soundex(Arguments arguments) {
    StringBuilder code = new StringBuilder();
    char previous = '0';
    for (byte next : arguments.bytes(0)) {
      char letter = (char) (next & ~' ');
      boolean isLetter = letter >= 'A' && letter <= 'Z';
      char sound = isLetter ? SOUNDS.charAt(letter - 'A') : '0';
      if (code.isEmpty()) {
        if (!isLetter) {
          break;
        }
        code.append(letter);
      } else if (sound > '0' && sound != previous) {
        code.append(sound);
      }
      previous = sound == '-' ? previous : sound;
    }
    return code.isEmpty() ? arguments.raw(0) : code.append("000").substring(0, 4);
  }

  /** The fewest edits that make one into the other, or -1 if they are more than a given limit. */
  static Object levenshtein(Arguments arguments) {
    List<String> from = Utf8.characters(arguments.raw(0));
    List<String> to = Utf8.characters(arguments.raw(1));
    Budget.steps((long) from.size() * to.size() / 4);
    int[] edits = IntStream.rangeClosed(0, to.size()).toArray();
    for (String character : from) {
      int diagonal = edits[0]++;
      for (int i = 1; i < edits.length; i++) {
        int replacing = diagonal + (character.equals(to.get(i - 1)) ? 0 : 1);
        diagonal = edits[i];
        edits[i] = Math.min(replacing, Math.min(edits[i], edits[i - 1]) + 1);
      }
    }
    return arguments.count() > 2 && edits[to.size()] > arguments.integer(2) ? -1 : edits[to.size()];
  }

  static Object jaroWinkler(Arguments arguments) {
    int[] left = arguments.string(0).chars().toArray();
    int[] right = arguments.string(1).chars().toArray();
    if (Arrays.equals(left, right)) {
      return 1.0;
    }
    Budget.steps((long) left.length * right.length / 4);
    int reach = Math.max(0, Math.max(left.length, right.length) / 2 - 1);
    BitSet taken = new BitSet();
    List<Integer> matched = new ArrayList<>();
    for (int i = 0; i < left.length; i++) {
      for (int j = Math.max(0, i - reach); j <= i + reach && j < right.length; j++) {
        if (left[i] == right[j] && !taken.get(j)) {
          taken.set(j);
          matched.add(left[i]);
          break;
        }
      }
    }
    if (matched.isEmpty()) {
      return 0.0;
    }
    int[] partners = taken.stream().toArray();
    long misplaced =
        IntStream.range(0, partners.length)
            .filter(i -> right[partners[i]] != matched.get(i))
            .count();
    double count = matched.size();
    double jaro =
        (count / left.length + count / right.length + (count - misplaced / 2.0) / count) / 3;
    return jaro + Math.min(Arrays.mismatch(left, right), LONGEST_PREFIX) * 0.1 * (1 - jaro);
  }
}

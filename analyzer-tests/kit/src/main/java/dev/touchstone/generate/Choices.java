package dev.touchstone.generate;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/**
 * The source of every decision. A draw of zero always takes the simplest option, so that shrinking
 * the draws shrinks the query.
 */
final class Choices {
  /** Draws lie below this, which every small number divides. */
  static final int RANGE = 277_200;

  private final IntSupplier draws;

  private Choices(IntSupplier draws) {
    this.draws = draws;
  }

  /** Choices that depend on the numbers alone: Java specifies the algorithm of {@link Random}. */
  static Choices seeded(long... address) {
    long seed = 0;
    for (long part : address) {
      seed = (seed + part + 1) * 0x9E3779B97F4A7C15L;
      seed ^= seed >>> 29;
    }
    Random random = new Random(seed);
    return new Choices(() -> random.nextInt(RANGE));
  }

  /** Choices that follow the draws, and are the simplest once those run out. */
  static Choices replaying(List<Integer> draws) {
    Iterator<Integer> rest = draws.iterator();
    return new Choices(() -> rest.hasNext() ? rest.next() : 0);
  }

  int below(int bound) {
    return (int) ((long) draws.getAsInt() * bound / RANGE);
  }

  int between(int least, int most) {
    return least + below(most - least + 1);
  }

  boolean chance(int percent) {
    return below(100) >= 100 - percent;
  }

  <T> T among(List<T> options) {
    return options.get(below(options.size()));
  }

  String oneOf(String... options) {
    return options[below(options.length)];
  }

  /** The text, by chance, or nothing. */
  String maybe(int percent, String text) {
    return chance(percent) ? text : "";
  }

  /** Up to {@code count} different options. */
  <T> List<T> some(int count, List<T> options) {
    List<T> rest = new ArrayList<>(options);
    List<T> chosen = new ArrayList<>();
    while (chosen.size() < count && !rest.isEmpty()) {
      chosen.add(rest.remove(below(rest.size())));
    }
    return chosen;
  }

  <T> List<T> repeat(int least, int most, Supplier<T> element) {
    List<T> elements = new ArrayList<>();
    for (int left = between(least, most); left > 0; left--) {
      elements.add(element.get());
    }
    return elements;
  }
}

package dev.touchstone.type.value;

import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.tree.Origin;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the steps and the bytes that one statement spends on values, in folding or in a run. Past
 * either bound, each further charge throws an unsupported fault.
 *
 * <p>It belongs to the thread for the length of {@link #within}, since a cast or a comparison deep
 * in a sort must pay too. Bytes are given back only by {@link #transiently}.
 */
public final class Budget {
  public static final long MOST_STEPS = 30_000_000;
  public static final long MOST_BYTES = 128 << 20;

  /** A reference, and a small object behind it. */
  private static final int CELL_BYTES = 32;

  /** Copying or scanning so many characters takes about as long as a call. */
  private static final int CHARACTERS_PER_STEP = 16;

  private static final int CELLS_PER_STEP = 4;

  private static final ThreadLocal<@Nullable Budget> CURRENT = new ThreadLocal<>();

  private long steps;
  private long bytes;

  /** How many of the bytes are not to be given back. */
  private long lastingBytes;

  private Budget() {}

  /** Does the work under the budget that is in force, or else under a new one. */
  public static <T extends @Nullable Object> T within(Supplier<T> work) {
    return CURRENT.get() == null ? afresh(work) : work.get();
  }

  /** Does the work under a budget of its own. */
  public static <T extends @Nullable Object> T afresh(Supplier<T> work) {
    Budget outer = CURRENT.get();
    CURRENT.set(new Budget());
    try {
      return work.get();
    } finally {
      CURRENT.set(outer);
    }
  }

  /**
   * Does work whose values die with it, and gives their bytes back. The caller pays for the result.
   */
  public static <T extends @Nullable Object> T transiently(Supplier<T> work) {
    Budget budget = CURRENT.get();
    if (budget == null) {
      return work.get();
    }
    long passing = budget.bytes - budget.lastingBytes;
    T result = work.get();
    budget.bytes = passing + budget.lastingBytes;
    return result;
  }

  /** Does work whose values are kept, even if it is part of transient work. */
  public static <T extends @Nullable Object> T lastingly(Supplier<T> work) {
    Budget budget = CURRENT.get();
    if (budget == null) {
      return work.get();
    }
    long passing = budget.bytes - budget.lastingBytes;
    T result = work.get();
    budget.lastingBytes = budget.bytes - passing;
    return result;
  }

  /** What {@link #value} charges, in bytes. */
  public static long bytesOf(@Nullable Object value) {
    return afresh(
        () -> {
          value(value);
          return Objects.requireNonNull(CURRENT.get()).bytes;
        });
  }

  /** Counts one call, one comparison, or one visit to a row. */
  public static void step() {
    charge(1, 0);
  }

  public static void steps(long count) {
    charge(count, 0);
  }

  /** Pays for a pass over so many characters or bytes. */
  public static void scan(long characters) {
    if (characters >= CHARACTERS_PER_STEP) {
      charge(characters / CHARACTERS_PER_STEP, 0);
    }
  }

  /** Pays for a text or a binary before it is built, and gives its length: at least 0. */
  public static int characters(long count) {
    long length = Math.max(0, Math.min(count, Integer.MAX_VALUE));
    charge(length / CHARACTERS_PER_STEP, length * Character.BYTES);
    return (int) length;
  }

  /** Pays for a collection or a row before it is built, and gives its length: at least 0. */
  public static int cells(long count) {
    long length = Math.max(0, Math.min(count, Integer.MAX_VALUE));
    charge(length / CELLS_PER_STEP, length * CELL_BYTES);
    return (int) length;
  }

  /**
   * Pays for a value as if no part of it were shared, since its text or its key will share none.
   */
  public static void value(@Nullable Object value) {
    if (value instanceof String text) {
      characters(text.length());
    } else if (value instanceof Bytes binary) {
      characters(binary.length());
    } else if (value instanceof Variant variant) {
      value(variant.value());
    } else if (value instanceof Map<?, ?> fields) {
      cells(fields.size());
      fields.forEach((name, field) -> value(List.of(name, field)));
    } else if (value instanceof MapValue map) {
      value(map.keys());
      value(map.values());
    } else if (value instanceof List<?> parts) {
      cells(parts.size());
      parts.forEach(Budget::value);
    }
  }

  /** The text for a regular expression to match, which pays each time that it looks at it. */
  public static CharSequence metered(String text) {
    Budget budget = CURRENT.get();
    return budget == null ? text : new Metered(text, budget);
  }

  private static void charge(long moreSteps, long moreBytes) {
    Budget budget = CURRENT.get();
    if (budget != null) {
      budget.spend(moreSteps, moreBytes);
    }
  }

  private void spend(long moreSteps, long moreBytes) {
    steps += Math.min(moreSteps, MOST_STEPS + 1);
    bytes += moreBytes;
    if (steps > MOST_STEPS) {
      throw exceeded(MOST_STEPS, "steps of evaluation");
    }
    if (bytes > MOST_BYTES) {
      throw exceeded(MOST_BYTES, "bytes of values");
    }
  }

  /** Says that evaluation went past a bound, to throw. */
  public static FaultException exceeded(long most, String what) {
    return Fault.unsupported(
            Feature.BUDGET, Origin.NONE, String.format(Locale.ROOT, "%,d %s", most, what))
        .raise();
  }

  private record Metered(String text, Budget budget) implements CharSequence {
    @Override
    public int length() {
      budget.spend(1, 0);
      return text.length();
    }

    @Override
    public char charAt(int index) {
      budget.spend(1, 0);
      return text.charAt(index);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      budget.spend(1, CELL_BYTES + (long) Character.BYTES * (end - start));
      return text.substring(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }
}

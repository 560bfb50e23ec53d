package dev.touchstone.error;

import dev.touchstone.tree.Origin;
import java.util.function.Supplier;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the work of one statement's analysis that the size of its text does not: stars and types
 * can double at each step, and each of many mistakes can list every name. It belongs to the thread
 * for the length of {@link #afresh}.
 */
public final class Allowance {
  /** Anything this small is free, as the text bounds how often it occurs. */
  private static final int FREE = 64;

  private static final int MOST_NAMES = 300_000;
  private static final int NAMES_OF_A_SHORT_LIST = 5;
  private static final ThreadLocal<@Nullable Allowance> CURRENT = new ThreadLocal<>();

  private long columns;
  private long names;

  private Allowance() {}

  public static <T> T afresh(Supplier<T> work) {
    Allowance outer = CURRENT.get();
    CURRENT.set(new Allowance());
    try {
      return work.get();
    } finally {
      CURRENT.set(outer);
    }
  }

  /**
   * Pays for so many columns, parts of a type or nodes of a repeated expression. Past the limit it
   * throws.
   */
  public static void columns(long count, Origin origin) {
    Allowance allowance = count <= FREE ? null : CURRENT.get();
    if (allowance != null) {
      allowance.columns += count;
      Limit.COLUMNS.check(allowance.columns, origin);
    }
  }

  /**
   * The names that a mistake may list: all of them, or the first few once the allowance is spent.
   */
  public static <T> ImmutableList<T> listed(ImmutableList<T> all) {
    return all.size() <= FREE || allowsNames(all.size()) ? all : all.take(NAMES_OF_A_SHORT_LIST);
  }

  /**
   * Pays for a look through so many names, and says whether that is allowed. The first always is.
   */
  public static boolean allowsNames(int count) {
    boolean isAllowed = hasNamesLeft();
    Allowance allowance = CURRENT.get();
    if (allowance != null) {
      allowance.names += count;
    }
    return isAllowed;
  }

  /** For a caller to whom even counting the names is work. */
  public static boolean hasNamesLeft() {
    Allowance allowance = CURRENT.get();
    return allowance == null || allowance.names <= MOST_NAMES;
  }
}

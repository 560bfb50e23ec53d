package dev.touchstone.error;

import dev.touchstone.tree.Origin;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** How large a statement may be. Past a limit it is rejected with {@code LIMIT_EXCEEDED}. */
public enum Limit {
  STATEMENT_BYTES(16 << 20, "bytes in one statement"),
  NESTING(1_000, "levels of parentheses, subqueries or types"),
  CHAIN(100_000, "items in one chain"),
  JOINS(5_000, "joins in one FROM"),
  NODES(5_000_000, "nodes after views and grouping sets expand"),
  COLUMNS(5_000_000, "columns, parts of types and repeated expressions, over all operators"),
  /** Printing holds the text several times over. */
  PLAN_TEXT(
      (int) Math.min(256 << 20, Runtime.getRuntime().maxMemory() / 9),
      "characters in a plan's text (a larger heap takes up to 256 MiB)");

  private final int most;
  private final String what;

  Limit(int most, String what) {
    this.most = most;
    this.what = what;
  }

  public int most() {
    return most;
  }

  /** Throws if the amount is past this limit. */
  public void check(long amount, Origin origin) {
    if (amount > most) {
      throw exceeded(origin).raise();
    }
  }

  /** Whether the text is past this limit, in bytes of UTF-8. */
  public boolean isPassedBy(String text) {
    // No char takes more than three bytes, so most texts need no count.
    return text.length() > most / 3
        && (text.length() > most || text.getBytes(StandardCharsets.UTF_8).length > most);
  }

  public Fault exceeded(Origin origin) {
    return Fault.parse(
        Condition.LIMIT_EXCEEDED, origin, String.format(Locale.ROOT, "%,d", most), what);
  }
}

package dev.touchstone.conform.result;

import java.util.Locale;

/** What came of a check. Of several, the last in this order stands for them all. */
public enum Status {
  /** One side lacks what it needs. */
  SKIPPED,
  /** A plug-in handed it back to Spark, so nothing of the plug-in was tested. */
  FELL_BACK,
  /**
   * It resolves to the same type. Its values depend on chance or the clock, or the reference cannot
   * compute them.
   */
  RESOLVES,
  AGREES,
  /** It differs, as a list of known differences expects. */
  KNOWN,
  DIFFERS;

  public boolean comparesValues() {
    return compareTo(AGREES) >= 0;
  }

  public Status and(Status other) {
    return compareTo(other) >= 0 ? this : other;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}

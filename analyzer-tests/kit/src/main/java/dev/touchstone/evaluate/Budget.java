package dev.touchstone.evaluate;

import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.tree.Origin;
import java.util.List;
import java.util.Locale;

/** Stops a query that is too large for an evaluator that keeps every row and loops over them. */
final class Budget {
  static final int MOST_ROWS = 250_000;
  static final int MOST_STEPS = 20_000_000;

  private long steps;

  /** Counts one visit to a row or an operator. */
  void step() {
    if (++steps > MOST_STEPS) {
      throw exceeded(MOST_STEPS, "row visits in one query");
    }
  }

  /** Adds a row to an operator's result. */
  static void add(List<Row> rows, Row row) {
    if (rows.size() >= MOST_ROWS) {
      throw exceeded(MOST_ROWS, "rows from one operator");
    }
    rows.add(row);
  }

  static FaultException exceeded(int most, String what) {
    return declined(Feature.BUDGET, String.format(Locale.ROOT, "%,d %s", most, what));
  }

  static FaultException declined(Feature feature, Object... details) {
    return Fault.unsupported(feature, Origin.NONE, details).raise();
  }
}

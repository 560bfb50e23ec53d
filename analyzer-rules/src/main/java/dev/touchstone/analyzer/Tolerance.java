package dev.touchstone.analyzer;

import dev.touchstone.catalog.Table;
import dev.touchstone.error.Fault;
import dev.touchstone.parse.token.MarkerValues;
import dev.touchstone.plan.Plan;
import java.util.List;

/** What a {@linkplain Session#tolerant tolerant} session is told, and what it tells. */
public interface Tolerance {
  /** Excuses every fault, for a caller that only wants the next session. */
  static Tolerance total(MarkerValues values) {
    return new Tolerance() {
      @Override
      public MarkerValues markers() {
        return values;
      }

      @Override
      public boolean excuses(Fault fault) {
        return true;
      }
    };
  }

  /** The values of parameter markers. */
  default MarkerValues markers() {
    return MarkerValues.NONE;
  }

  /**
   * Whether the fault only says that something is not given, such as a table that is made
   * elsewhere. Then it is not reported, and what it concerns is unknown.
   */
  boolean excuses(Fault fault);

  /** The tables that the statement has been given so far, where the caller can tell. */
  default List<Table> tablesServed() {
    return List.of();
  }

  /** Shows each plan of a statement as far as it was resolved, also past its mistakes. */
  default void onPlan(Plan plan) {}
}

package dev.touchstone.evaluate;

import dev.touchstone.plan.LeafPlan;
import dev.touchstone.plan.cte.CteRelationRef;
import dev.touchstone.plan.cte.UnionLoopRef;
import dev.touchstone.plan.source.LocalRelation;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.plan.source.Range;
import dev.touchstone.plan.source.Relation;
import dev.touchstone.plan.source.ResolvedInlineTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Gives the rows of the operators that have no input. */
final class Leaves {
  private Leaves() {}

  static List<Row> rows(LeafPlan plan, Frame frame, long wanted) {
    if (plan instanceof OneRowRelation) {
      return List.of(Row.EMPTY);
    }
    // The values of a hidden column depend on files.
    if (plan instanceof Relation relation
        && relation.columns().size() == relation.table().schema().fields().size()) {
      return frame.fixed().tables().apply(relation.table());
    }
    if (plan instanceof LocalRelation values) {
      return values.rows().collect(row -> frame.project(row, List.of())).castToList();
    }
    if (plan instanceof ResolvedInlineTable values) {
      return values.rows().collect(row -> frame.project(row, List.of())).castToList();
    }
    if (plan instanceof Range range) {
      return range(range, wanted);
    }
    if (plan instanceof CteRelationRef reference) {
      // LIMIT ALL counts as a limit, and so lifts Spark's cap on the rows of a recursion.
      long most = reference.isUnlimited() ? Math.min(wanted, Integer.MAX_VALUE) : wanted;
      return Objects.requireNonNull(frame.ctes().get(reference.id())).apply(most);
    }
    if (plan instanceof UnionLoopRef reference) {
      return Objects.requireNonNull(frame.lastRounds().get(reference.id()));
    }
    throw Operators.declined(plan);
  }

  private static List<Row> range(Range range, long wanted) {
    List<Row> rows = new ArrayList<>();
    int direction = Long.signum(range.step());
    long value = range.start();
    while (rows.size() < wanted && Long.compare(range.end(), value) * direction > 0) {
      Row.add(rows, Row.of(List.of(value)));
      long next = value + range.step();
      boolean overflowed = Long.compare(next, value) * direction < 0;
      value = overflowed ? range.end() : next;
    }
    return rows;
  }
}

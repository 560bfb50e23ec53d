package dev.touchstone.evaluate;

import dev.touchstone.plan.Plan;
import dev.touchstone.plan.set.Except;
import dev.touchstone.plan.set.Intersect;
import dev.touchstone.plan.set.SetOperation;
import dev.touchstone.type.value.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.api.bag.MutableBag;
import org.eclipse.collections.api.factory.Bags;

/** Evaluates UNION, INTERSECT, EXCEPT and DISTINCT, for which NULL equals NULL. */
final class SetOperations {
  private SetOperations() {}

  static List<Row> rows(SetOperation operation, Frame frame, long wanted) {
    if (operation instanceof Intersect intersect) {
      return matching(intersect, intersect.isAll(), true, frame);
    }
    if (operation instanceof Except except) {
      return matching(except, except.isAll(), false, frame);
    }
    List<Row> rows = new ArrayList<>(Operators.rows(operation.left(), frame, wanted));
    Operators.rows(operation.right(), frame, wanted).forEach(row -> Row.add(rows, row));
    return rows;
  }

  /** The left rows that do, or do not, find an equal right row that no other has taken. */
  private static List<Row> matching(
      SetOperation operation, boolean all, boolean found, Frame frame) {
    List<Row> left =
        all ? Operators.rows(operation.left(), frame) : distinct(operation.left(), frame);
    MutableBag<Object> right = Bags.mutable.empty();
    Operators.rows(operation.right(), frame)
        .forEach(row -> right.add(Scalars.key(row.values(), operation.output())));
    List<Row> result = new ArrayList<>();
    for (Row row : left) {
      if (right.remove(Scalars.key(row.values(), operation.output())) == found) {
        result.add(all ? normalized(row) : row);
      }
    }
    return result;
  }

  static List<Row> distinct(Plan plan, Frame frame) {
    Map<Object, Row> firsts = new LinkedHashMap<>();
    Operators.rows(plan, frame)
        .forEach(row -> firsts.putIfAbsent(Scalars.key(row.values(), plan.output()), row));
    return Aggregation.needsNoGrouping(plan)
        ? List.copyOf(firsts.values())
        : firsts.values().stream().map(SetOperations::normalized).toList();
  }

  private static Row normalized(Row row) {
    return Row.of(row.values().stream().map(Values::normalized).toList());
  }
}

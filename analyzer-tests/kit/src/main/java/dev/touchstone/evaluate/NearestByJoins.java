package dev.touchstone.evaluate;

import dev.touchstone.error.Feature;
import dev.touchstone.plan.join.NearestByJoin;
import dev.touchstone.type.value.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Evaluates a join with NEAREST BY. Spark's approximate search is exact too. */
final class NearestByJoins {
  private NearestByJoins() {}

  static List<Row> rows(NearestByJoin join, Frame frame) {
    Comparator<Frame> byRank =
        (a, b) ->
            Values.compare(a.value(join.rank()), b.value(join.rank()), join.rank().dataType());
    Comparator<Frame> bestFirst = join.search().isByDistance() ? byRank : byRank.reversed();
    int count = join.search().count();
    List<Row> right = Operators.rows(join.right(), frame);
    List<Row> result = new ArrayList<>();
    for (Frame left : Operators.each(join.left(), frame)) {
      List<Frame> ranked =
          right.stream()
              .map(row -> left.at(join.right().output(), row))
              .filter(both -> both.value(join.rank()) != null)
              .sorted(bestFirst)
              .toList();
      if (ranked.size() > count && byRank.compare(ranked.get(count - 1), ranked.get(count)) == 0) {
        throw Declining.of(Feature.OPERATOR, "NearestByJoin, among rows that rank the same");
      }
      ranked.stream()
          .limit(count)
          .forEach(both -> Row.add(result, left.row().followedBy(both.row())));
      if (ranked.isEmpty() && join.type().padsRight()) {
        Row.add(result, left.row().followedBy(Row.ofNulls(join.right().output().size())));
      }
    }
    return result;
  }
}

package dev.touchstone.evaluate;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.join.AsOfJoin;
import dev.touchstone.type.value.Values;
import java.util.ArrayList;
import java.util.List;

/** Evaluates ASOF JOIN. */
final class AsOfJoins {
  private AsOfJoins() {}

  static List<Row> rows(AsOfJoin join, Frame frame) {
    Call match = (Call) join.match();
    Expression key = match.arguments().get(join.isMirrored() ? 0 : 1);
    // The closest row below the left one's value has the greatest key.
    int sign = match.routine().name().startsWith(">") == join.isMirrored() ? -1 : 1;
    List<Row> right = Operators.rows(join.right(), frame);
    List<Row> result = new ArrayList<>();
    for (Frame left : Operators.each(join.left(), frame)) {
      List<Frame> closest = new ArrayList<>();
      for (Row row : right) {
        Frame both = left.at(join.right().output(), row);
        if (both.holds(match) && join.condition().map(both::holds).orElse(true)) {
          int order =
              closest.isEmpty()
                  ? 1
                  : sign
                      * Values.compare(both.value(key), closest.get(0).value(key), key.dataType());
          if (order > 0) {
            closest.clear();
          }
          if (order >= 0) {
            closest.add(both);
          }
        }
      }
      if (closest.size() > 1) {
        throw Fault.unsupported(
                Feature.OPERATOR, join.origin(), "AsOfJoin, among rows that are equally close")
            .raise();
      }
      if (!closest.isEmpty() || join.type().padsRight()) {
        Row.add(
            result,
            left.row()
                .followedBy(
                    closest.isEmpty()
                        ? Row.ofNulls(join.right().output().size())
                        : closest.get(0).row()));
      }
    }
    return result;
  }
}

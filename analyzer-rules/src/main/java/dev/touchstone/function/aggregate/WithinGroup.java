package dev.touchstone.function.aggregate;

import static dev.touchstone.error.Condition.INVALID_WITHIN_GROUP_EXPRESSION__DISTINCT_UNSUPPORTED;
import static dev.touchstone.error.Condition.INVALID_WITHIN_GROUP_EXPRESSION__WITHIN_GROUP_MISSING;
import static dev.touchstone.error.Condition.INVALID_WITHIN_GROUP_EXPRESSION__WRONG_NUM_ORDERINGS;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.SortOrder;
import dev.touchstone.function.Invocation;
import dev.touchstone.tree.Text;
import org.eclipse.collections.api.list.ImmutableList;

/** The clause WITHIN GROUP, for the aggregates that take their value from it. */
final class WithinGroup {
  private WithinGroup() {}

  /** The one value to order by, where the arguments give a number of such values too. */
  static SortOrder onlyKey(Invocation call, int givenKeys) {
    ImmutableList<Expression> keys = call.clauses().withinGroup();
    if (call.clauses().distinct()) {
      throw call.rejected(INVALID_WITHIN_GROUP_EXPRESSION__DISTINCT_UNSUPPORTED);
    }
    if (keys.isEmpty()) {
      throw call.rejected(INVALID_WITHIN_GROUP_EXPRESSION__WITHIN_GROUP_MISSING);
    }
    if (keys.size() + givenKeys > 1) {
      throw call.rejected(
          INVALID_WITHIN_GROUP_EXPRESSION__WRONG_NUM_ORDERINGS, 1 - givenKeys, keys.size());
    }
    return (SortOrder) keys.getFirst();
  }

  static void name(Expression key, boolean descending, Text text) {
    text.add(" WITHIN GROUP (ORDER BY ").add(key).add(descending ? " DESC)" : ")");
  }
}

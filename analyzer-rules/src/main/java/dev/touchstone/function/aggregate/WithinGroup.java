package dev.touchstone.function.aggregate;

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
    String condition = "INVALID_WITHIN_GROUP_EXPRESSION.";
    ImmutableList<Expression> keys = call.clauses().withinGroup();
    if (call.clauses().distinct()) {
      throw call.rejected(condition + "DISTINCT_UNSUPPORTED", "does not allow DISTINCT");
    }
    if (keys.isEmpty()) {
      throw call.rejected(condition + "WITHIN_GROUP_MISSING", "needs WITHIN GROUP");
    }
    if (keys.size() + givenKeys > 1) {
      throw call.rejected(condition + "WRONG_NUM_ORDERINGS", "takes one value to order by");
    }
    return (SortOrder) keys.getFirst();
  }

  static void name(Expression key, boolean descending, Text text) {
    text.add(" WITHIN GROUP (ORDER BY ").add(key).add(descending ? " DESC)" : ")");
  }
}

package dev.touchstone.rule;

import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import java.util.Arrays;

/** Tells the calls that Spark looks up by name from those that its parser builds outright. */
public final class WrittenCalls {
  private WrittenCalls() {}

  /**
   * Whether this is a call that Spark binds only a round after its arguments. The shape of a few of
   * its plans depends on that.
   */
  public static boolean isByName(Expression expression) {
    if (!(expression instanceof Call call)) {
      return false;
    }
    return call.is(Operator.BETWEEN) || Arrays.stream(Operator.values()).noneMatch(call::is);
  }
}

package dev.touchstone.rule;

import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.function.window.WindowFunctions;
import dev.touchstone.tree.Trait;
import java.util.Arrays;

/** What is left of Spark's rounds: the shape of a few of its plans depends on them. */
public final class Rounds {
  private Rounds() {}

  /**
   * Whether Spark needs another round for this expression once it has bound the columns, to look up
   * a function or to add a cast.
   */
  public static boolean needsAnother(Expression expression) {
    if (expression instanceof Cast cast && !cast.isExplicit()) {
      return true;
    }
    if (expression instanceof Call call
        && call.has(Trait.COLUMN)
        && isLookedUp(call)
        && !WindowFunctions.isRank(call)) {
      return true;
    }
    return expression.children().anySatisfy(Rounds::needsAnother);
  }

  private static boolean isLookedUp(Call call) {
    return call.is(Operator.BETWEEN) || Arrays.stream(Operator.values()).noneMatch(call::is);
  }
}

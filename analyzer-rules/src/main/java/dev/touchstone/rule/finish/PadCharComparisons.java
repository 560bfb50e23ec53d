package dev.touchstone.rule.finish;

import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.function.character.CharComparisons;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;

/**
 * Pads the operands of a comparison with a CHAR column to one length, where the others are CHAR
 * columns or constants. As in Spark it runs after resolution, so no column's name shows it.
 *
 * <pre>
 * (c#0 = a)   =>   (c#0 = rpad(a, 3,  ))      where c is CHAR(3)
 * </pre>
 */
public final class PadCharComparisons implements Rule<Call> {
  @Override
  public Expression rewrite(Call comparison, Scope scope) {
    return CharComparisons.padded(comparison, scope::newId);
  }
}

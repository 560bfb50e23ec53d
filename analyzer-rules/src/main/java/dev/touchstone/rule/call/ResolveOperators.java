package dev.touchstone.rule.call;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.function.Binder;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;

/**
 * Binds an operator to its entry in the function table, which coerces and checks the operands.
 *
 * <pre>
 * '+(a#0, 1L)   =>   (cast(a#0 as bigint) + 1)
 * </pre>
 */
public final class ResolveOperators implements Rule<UnresolvedOperator> {
  @Override
  public Expression rewrite(UnresolvedOperator operator, Scope scope) {
    if (Trait.any(operator.arguments(), Trait.UNRESOLVED)) {
      return operator;
    }
    return Binder.bind(
        operator.operator(), operator.arguments(), scope.settings(), operator.origin());
  }
}

package dev.touchstone.rule.name;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedExtractValue;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Fields;
import dev.touchstone.scope.Scope;

/**
 * Tells a struct's field from an array's element and a map's value, by the type of the base.
 *
 * <pre>
 * s#0['x']   =>   s#0.x
 * </pre>
 */
public final class ResolveFields implements Rule<UnresolvedExtractValue> {
  @Override
  public Expression rewrite(UnresolvedExtractValue extraction, Scope scope) {
    if (!extraction.base().isResolved() || !extraction.key().isResolved()) {
      return extraction;
    }
    return Fields.extract(
        extraction.base(), extraction.key(), scope.settings(), extraction.origin());
  }
}

package dev.touchstone.rule.name;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Columns;
import dev.touchstone.scope.Scope;
import dev.touchstone.scope.VariableLookup;

/**
 * Replaces a name with what the scope says it stands for, or else with a variable.
 *
 * <pre>
 * 't.a   =>   a#0          's.x   =>   s#1.x          'o.k   =>   outer(k#2)
 * </pre>
 */
public final class ResolveColumns implements Rule<UnresolvedAttribute> {
  @Override
  public Expression rewrite(UnresolvedAttribute name, Scope scope) {
    Columns columns = scope.columns();
    if (columns == null) {
      return name;
    }
    return columns.seesVariables()
        ? VariableLookup.after(columns::resolve, name, scope.environment())
        : columns.resolve(name);
  }
}

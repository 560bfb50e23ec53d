package dev.touchstone.rule.name;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedOrdinal;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Columns;
import dev.touchstone.scope.Scope;

/**
 * Replaces a position in ORDER BY or GROUP BY with what stands there in the select list.
 *
 * <pre>
 * Sort [2 ASC]            =>   Sort [b#1 ASC]
 * +- Project [a#0, b#1]        +- Project [a#0, b#1]
 * </pre>
 */
public final class ResolveOrdinals implements Rule<UnresolvedOrdinal> {
  @Override
  public Expression rewrite(UnresolvedOrdinal ordinal, Scope scope) {
    Columns columns = scope.columns();
    return columns == null ? ordinal : columns.resolve(ordinal);
  }
}

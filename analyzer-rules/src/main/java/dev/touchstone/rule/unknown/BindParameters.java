package dev.touchstone.rule.unknown;

import static dev.touchstone.error.Condition.UNBOUND_SQL_PARAMETER;

import dev.touchstone.error.Fault;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.ParameterMarker;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;

/**
 * Replaces a parameter marker with its value.
 *
 * <pre>
 * :day   =>   DATE '2024-01-31'
 * </pre>
 */
public final class BindParameters implements Rule<ParameterMarker> {
  @Override
  public Expression rewrite(ParameterMarker marker, Scope scope) {
    return marker
        .value()
        .orElseThrow(
            () -> Fault.parse(UNBOUND_SQL_PARAMETER, marker.origin(), marker.name()).raise());
  }
}

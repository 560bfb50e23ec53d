package dev.touchstone.rule.type;

import dev.touchstone.coercion.Casts;
import dev.touchstone.config.Settings;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedCast;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;

/**
 * Checks a cast that the query wrote, and gives it the session's mode.
 *
 * <pre>
 * 'cast(a#0 as varchar(3))   =>   cast(a#0 as string)
 * </pre>
 */
public final class ResolveCasts implements Rule<UnresolvedCast> {
  @Override
  public Expression rewrite(UnresolvedCast cast, Scope scope) {
    if (!cast.child().isResolved()) {
      return cast;
    }
    Settings settings = scope.settings();
    Cast.Mode mode = cast.isTry() ? Cast.Mode.TRY : Cast.Mode.of(settings);
    return Casts.explicit(cast.child(), cast.target(), mode, settings, cast.origin());
  }
}

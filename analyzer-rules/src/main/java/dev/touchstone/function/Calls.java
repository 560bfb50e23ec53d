package dev.touchstone.function;

import dev.touchstone.config.Settings;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.tree.Origin;
import org.eclipse.collections.api.factory.Lists;

/** Binds the calls that an expansion is made of, all under the same settings and at one place. */
public record Calls(Settings settings, Origin origin) {
  /** For what a bound call stands for. */
  public static Calls inPlaceOf(Call call) {
    return new Calls(call.settings(), call.origin());
  }

  public Expression of(String name, Expression... arguments) {
    return Binder.bind(name, Lists.immutable.of(arguments), settings, origin);
  }

  public Expression of(Operator operator, Expression... operands) {
    return of(operator.routineName(), operands);
  }
}

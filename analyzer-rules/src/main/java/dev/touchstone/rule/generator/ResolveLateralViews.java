package dev.touchstone.rule.generator;

import static dev.touchstone.error.Condition.NOT_A_SCALAR_FUNCTION;
import static dev.touchstone.error.Condition.ROUTINE_NOT_FOUND;
import static dev.touchstone.error.Condition.UNRESOLVED_ROUTINE;
import static dev.touchstone.error.Condition.UNSUPPORTED_GENERATOR__NOT_GENERATOR;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.plan.InvalidPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.unresolved.UnresolvedLateralView;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import java.util.Locale;
import java.util.Optional;

/**
 * Gives a LATERAL VIEW its columns.
 *
 * <pre>
 * LateralView explode(a#0), v, [e]   =>   Generate explode(a#0), false, v, [e#1]
 * </pre>
 */
public final class ResolveLateralViews implements Rule<UnresolvedLateralView> {
  @Override
  public Plan rewrite(UnresolvedLateralView view, Scope scope) {
    Expression generator = view.generator();
    if (generator instanceof InvalidExpression invalid
        && invalid.fault().is(UNRESOLVED_ROUTINE, NOT_A_SCALAR_FUNCTION)) {
      Fault unknown = invalid.fault();
      return InvalidPlan.of(
          Fault.resolution(
                  ROUTINE_NOT_FOUND, view.origin(), qualified(invalid.original(), unknown, scope))
              .suggesting(unknown.suggestions()),
          view.child());
    }
    if (!view.child().isResolved() || !generator.isResolved()) {
      return view;
    }
    Call call = Generators.callIn(generator);
    if (call == null) {
      throw generator.has(Trait.GENERATOR)
          ? Generators.nested(generator, view.origin()).raise()
          : Fault.resolution(
                  UNSUPPORTED_GENERATOR__NOT_GENERATOR,
                  view.origin(),
                  Quote.id(
                      generator instanceof Call other
                          ? other.routine().name()
                          : generator.prettyName()),
                  "")
              .raise();
    }
    Call placed =
        Call.of(call.routine(), call.arguments(), call.dataType(), call.settings(), view.origin());
    return Generators.generate(
        placed,
        view.outer(),
        Optional.of(view.qualifier().toLowerCase(Locale.ROOT)),
        view.columnNames(),
        view.child(),
        scope);
  }

  /** Spark names the function with the database in which it looked. */
  private static Quote qualified(Expression call, Fault unknown, Scope scope) {
    Quote name = unknown.argument(unknown.is(UNRESOLVED_ROUTINE) ? "routineName" : "functionName");
    return call instanceof UnresolvedFunction function && function.nameParts().size() == 1
        ? Quote.id(scope.environment().namespace().drop(1).newWithAll(function.nameParts()))
            .reading(name.plain())
        : name;
  }
}

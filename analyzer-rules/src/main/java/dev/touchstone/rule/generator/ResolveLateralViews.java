package dev.touchstone.rule.generator;

import static dev.touchstone.error.Condition.NOT_A_SCALAR_FUNCTION;
import static dev.touchstone.error.Condition.ROUTINE_NOT_FOUND;
import static dev.touchstone.error.Condition.SCHEMA_NOT_FOUND;
import static dev.touchstone.error.Condition.UNRESOLVED_ROUTINE;
import static dev.touchstone.error.Condition.UNSUPPORTED_GENERATOR__NOT_GENERATOR;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.config.dialect.Capability;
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
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.collections.api.list.ImmutableList;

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
      return InvalidPlan.of(notFound(invalid, view.origin(), scope), view.child());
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

  private static Fault notFound(InvalidExpression call, Origin origin, Scope scope) {
    if (call.original() instanceof UnresolvedFunction function
        && function.nameParts().size() > 1
        && scope.settings().has(Capability.MISSING_DATABASE_OF_GENERATOR)) {
      Catalog catalog = scope.environment().catalog();
      ImmutableList<String> database =
          SearchPath.of(catalog, scope.settings()).persistent(function.nameParts()).namespace();
      if (!catalog.hasNamespace(database)) {
        return Fault.resolution(SCHEMA_NOT_FOUND, origin, Quote.name(database));
      }
    }
    Fault unknown = call.fault();
    return Fault.resolution(ROUTINE_NOT_FOUND, origin, qualified(call.original(), unknown, scope))
        .suggesting(unknown.suggestions());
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

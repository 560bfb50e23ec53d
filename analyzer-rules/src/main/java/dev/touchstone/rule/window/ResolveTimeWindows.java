package dev.touchstone.rule.window;

import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1039;

import dev.touchstone.error.Fault;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.function.Property;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.unresolved.UnresolvedHaving;
import dev.touchstone.rule.Rule;
import dev.touchstone.rule.UnknownNames;
import dev.touchstone.scope.Scope;
import dev.touchstone.scope.Semantics;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.MutableList;

/**
 * Replaces a call of {@code window}, {@code session_window} or {@code window_time} with a column
 * that is computed below the operator.
 *
 * <pre>
 * Aggregate [window(t#0, '1 hour')]   =>   Aggregate [window#1]
 *                                          +- Project [named_struct(start, ...) AS window#1, t#0]
 *                                             +- Filter isnotnull(t#0)
 * </pre>
 */
public final class ResolveTimeWindows implements Rule<UnaryPlan> {

  @Override
  public Plan rewrite(UnaryPlan operator, Scope scope) {
    if (!operator.child().isResolved() || operator instanceof UnresolvedHaving) {
      return operator;
    }
    MutableList<Call> calls = Lists.mutable.empty();
    operator.expressions().forEach(expression -> collect(expression, calls));
    if (calls.isEmpty() || operator.has(Trait.MISSING_COLUMN | Trait.LATERAL_ALIAS)) {
      return operator;
    }
    Call call = calls.getFirst();
    if (!isWindowTime(call)
        && calls.anySatisfy(other -> !isWindowTime(other) && !Semantics.same(other, call))) {
      throw Fault.resolution(_LEGACY_ERROR_TEMP_1039, operator.origin()).raise();
    }
    Plan child = new TimeWindows(call, operator.child(), scope).plan();
    Attribute column = child.output().getFirst();
    return operator
        .withChild(child)
        .mapExpressions(expression -> UnknownNames.retry(replace(expression, call, column)));
  }

  /** The calls whose arguments hold no other. */
  private static void collect(Expression expression, MutableList<Call> calls) {
    if (!expression.has(Trait.PENDING)) {
      return;
    }
    int before = calls.size();
    expression.children().forEach(child -> collect(child, calls));
    if (calls.size() == before
        && expression instanceof Call call
        && (isWindowTime(call)
            || Property.FIXED_TIME_WINDOW.holdsFor(call)
            || Property.SESSION_WINDOW.holdsFor(call))) {
      calls.add(call);
    }
  }

  private static boolean isWindowTime(Call call) {
    return Property.WINDOW_TIME.holdsFor(call);
  }

  private static Expression replace(Expression expression, Call call, Attribute column) {
    if (expression instanceof Alias alias && Semantics.same(alias.child(), call)) {
      return alias.metadata().generatedName()
          ? column
          : alias.withChild(column).withMetadata(column.metadata());
    }
    return expression.replace(
        Trait.PENDING, part -> part instanceof Call && Semantics.same(part, call) ? column : part);
  }
}

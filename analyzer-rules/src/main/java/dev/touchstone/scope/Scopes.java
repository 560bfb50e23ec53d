package dev.touchstone.scope;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedLambda;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.source.View;
import dev.touchstone.plan.unresolved.UnresolvedWith;
import dev.touchstone.rewrite.Scoping;
import org.jspecify.annotations.Nullable;

/** How each kind of node passes a scope on to its parts. */
public final class Scopes implements Scoping<Scope> {
  @Override
  public @Nullable Scope ofFirstChild(Plan parent, Scope scope) {
    if (parent instanceof View view) {
      return Scope.root(scope.environment().inside(view.definition()));
    }
    return parent instanceof UnresolvedWith ? null : scope.under(parent, null);
  }

  @Override
  public Scope afterChild(Plan parent, Plan child, Scope scope) {
    return scope;
  }

  @Override
  public Scope ofFirstExpression(Plan operator, Scope scope) {
    return scope.under(operator, null);
  }

  @Override
  public Scope afterExpression(Expression expression, Scope scope) {
    return scope;
  }

  @Override
  public @Nullable Scope ofOperands(Expression parent, Scope scope) {
    return parent instanceof UnresolvedLambda ? null : scope;
  }

  @Override
  public Scope ofSubquery(SubqueryExpression subquery, Scope scope) {
    return scope;
  }
}

package dev.touchstone.scope;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.LambdaFunction;
import dev.touchstone.expression.unresolved.UnresolvedExtractValue;
import dev.touchstone.expression.unresolved.UnresolvedLambda;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.cte.CteRelationDef;
import dev.touchstone.plan.cte.WithCte;
import dev.touchstone.plan.pipe.UnresolvedPipeSet;
import dev.touchstone.plan.routine.FunctionBody;
import dev.touchstone.plan.source.View;
import dev.touchstone.plan.unresolved.UnresolvedHaving;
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
    if (parent instanceof UnresolvedWith) {
      return null;
    }
    boolean keepsShape =
        parent instanceof UnresolvedHaving
            || (parent instanceof Sort sort && !sort.isMatched())
            || (parent instanceof Filter && scope.keepsShape());
    Scope below = scope.ofChild(parent, keepsShape);
    return parent instanceof CteRelationDef definition && definition.allowsRecursion()
        ? below.with(scope.ctes().withName(definition, true, scope.settings()))
        : below;
  }

  @Override
  public Scope afterChild(Plan parent, Plan child, Scope scope) {
    if (parent instanceof WithCte with && child instanceof CteRelationDef definition) {
      // Merging loses the nesting that gives names their meaning, so from then on only ids count.
      Ctes ctes = scope.ctes();
      return scope.with(
          with.isMerged()
              ? ctes.withId(definition)
              : ctes.withName(definition, false, scope.settings()));
    }
    return scope;
  }

  @Override
  public Scope ofFirstExpression(Plan operator, Scope scope) {
    Scope own =
        operator instanceof FunctionBody body
            ? Scope.root(scope.environment().calledFrom(body.callers()))
            : scope;
    if (operator instanceof UnresolvedPipeSet) {
      // Spark does not look into this value when it binds the names of CTEs.
      own = own.with(Ctes.NONE);
    }
    return own.ofExpression(operator, own.columnsOf(operator));
  }

  @Override
  public Scope afterExpression(Expression expression, Scope scope) {
    Columns columns = scope.columns();
    return columns == null ? scope : scope.with(columns.after(expression));
  }

  @Override
  public @Nullable Scope ofOperands(Expression parent, Scope around) {
    Scope scope = FieldColumns.outside(around);
    Columns columns = scope.columns();
    if (parent instanceof LambdaFunction lambda && columns != null) {
      return scope.with(new LambdaColumns(lambda.parameters(), columns));
    }
    if (parent instanceof UnresolvedExtractValue subscript
        && columns != null
        && !(columns instanceof WriteColumns)) {
      return scope.with(SubscriptColumns.of(subscript, scope.parent(), columns));
    }
    if (parent instanceof UnresolvedLambda) {
      return null;
    }
    if (columns instanceof WriteColumns write) {
      return scope.with(write.inside(parent));
    }
    return columns != null && FieldColumns.serve(parent)
        ? scope.with(new FieldColumns(columns))
        : scope;
  }

  @Override
  public Scope ofSubquery(SubqueryExpression subquery, Scope scope) {
    return FieldColumns.outside(scope).ofSubquery();
  }
}

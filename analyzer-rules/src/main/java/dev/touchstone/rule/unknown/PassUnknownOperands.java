package dev.touchstone.rule.unknown;

import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.LambdaFunction;
import dev.touchstone.expression.LambdaVariable;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedCast;
import dev.touchstone.expression.unresolved.UnresolvedExtractValue;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedLambda;
import dev.touchstone.plan.InSubquery;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.UnknownType;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Takes an expression whose rule would ask for the type of an unknown operand. Calls by name and
 * operators are left to {@code Binder}.
 *
 * <pre>
 * unknown.x   =>   unknown          'cast(unknown as int)   =>   cast(unknown as int)
 * </pre>
 */
public final class PassUnknownOperands implements Rule<Expression> {
  @Override
  public Expression rewrite(Expression expression, Scope scope) {
    if (!expression.has(Trait.UNKNOWN)) {
      return expression;
    }
    if (expression instanceof UnresolvedFunction function) {
      return withUnknownParameters(function, scope);
    }
    if (Trait.any(expression.children(), Trait.UNRESOLVED)) {
      return expression;
    }
    if (expression instanceof UnknownValue value && value.absorbs()) {
      return UnknownValue.of(
              value.name(), value.dataType(), Lists.immutable.empty(), false, value.origin())
          .absorbing(value.absorbed().newWithAll(value.children()));
    }
    if (expression instanceof UnresolvedCast cast && UnknownValue.isTypeOf(cast.child())) {
      return Cast.forced(cast.child(), cast.target().withoutCharTypes(), scope.settings());
    }
    if (expression instanceof UnresolvedAlias alias) {
      return withSureName(alias);
    }
    boolean needsTypes =
        expression instanceof UnresolvedExtractValue
            || (expression instanceof InSubquery in && !in.isCoerced());
    return needsTypes && expression.children().anySatisfy(PassUnknownOperands::givesUnknown)
        ? UnknownValue.of(
            expression.prettyName(),
            UnknownType.VALUE,
            expression.children(),
            false,
            expression.origin())
        : expression;
  }

  private static boolean givesUnknown(Expression operand) {
    return operand instanceof SubqueryExpression subquery
        ? UnknownColumns.anyIn(subquery.plan())
        : UnknownValue.isTypeOf(operand);
  }

  private static Expression withSureName(UnresolvedAlias alias) {
    return alias.naming() == UnresolvedAlias.Naming.EXPLICIT
        ? alias.mapChildren(value -> UnknownValue.underName(value, alias.name()))
        : alias;
  }

  /** The body of a lambda over an unknown value is still checked. */
  private static Expression withUnknownParameters(UnresolvedFunction function, Scope scope) {
    ImmutableList<Expression> arguments = function.arguments();
    if (arguments.noneSatisfy(UnknownValue::isTypeOf)) {
      return function;
    }
    return function.mapChildren(
        argument -> argument instanceof UnresolvedLambda lambda ? opened(lambda, scope) : argument);
  }

  static Expression opened(UnresolvedLambda lambda, Scope scope) {
    ImmutableList<LambdaVariable> variables =
        lambda
            .parameters()
            .collect(
                name ->
                    LambdaVariable.of(
                        name, UnknownType.VALUE, true, scope.newId(), lambda.origin()));
    return LambdaFunction.of(lambda.child(), variables, false, lambda.origin());
  }
}

package dev.touchstone.rule.call;

import static dev.touchstone.error.Condition.INVALID_LAMBDA_FUNCTION_CALL__DUPLICATE_ARG_NAMES;
import static dev.touchstone.error.Condition.INVALID_LAMBDA_FUNCTION_CALL__NON_HIGHER_ORDER_FUNCTION;
import static dev.touchstone.error.Condition.INVALID_LAMBDA_FUNCTION_CALL__NUM_ARGS_MISMATCH;
import static dev.touchstone.error.Condition.INVALID_LAMBDA_FUNCTION_CALL__PARAMETER_DOES_NOT_ACCEPT_LAMBDA_FUNCTION;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.LambdaFunction;
import dev.touchstone.expression.LambdaVariable;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedLambda;
import dev.touchstone.function.Binder;
import dev.touchstone.function.Clauses;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Signature;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.StructField;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Gives the parameters of a call's lambdas their types, once its other arguments are resolved. That
 * opens the lambdas' bodies to the other rules.
 *
 * <pre>
 * 'transform(a#0, x -> 'x + 1)   =>   'transform(a#0, lambdafunction('x + 1, lambda x#1))
 * </pre>
 */
public final class ResolveLambdas implements Rule<UnresolvedFunction> {
  @Override
  public Expression rewrite(UnresolvedFunction function, Scope scope) {
    if (FunctionLookup.defined(function.nameParts(), scope.environment()) != null) {
      return function;
    }
    if (!isReady(function.arguments())
        || (function.has(Trait.UNKNOWN)
            && function.arguments().anySatisfy(UnknownValue::isTypeOf))) {
      return function;
    }
    ImmutableList<Signature> overloads = FunctionLookup.overloads(function, scope);
    Declaration.LambdaInput input = overloads.getFirst().lambdaInput();
    if (input == null) {
      // The arguments are ready, so only a lambda can be unresolved.
      if (Trait.any(function.arguments(), Trait.UNRESOLVED)) {
        throw Fault.resolution(
                INVALID_LAMBDA_FUNCTION_CALL__NON_HIGHER_ORDER_FUNCTION,
                function.origin(),
                function.nameParts().getLast())
            .raise();
      }
      return function;
    }
    Invocation call =
        Binder.select(
            overloads, function.arguments(), Clauses.NONE, scope.settings(), function.origin());
    checkPlaces(call);
    call = call.coerced();
    for (int i = 0; i < call.count(); i++) {
      if (call.signature().parameter(i).isLambda()) {
        call = call.with(i, typed(call, i, input, scope));
      }
    }
    return function.withArguments(call.arguments());
  }

  /**
   * Whether this rule has yet to make a lambda of a default, or of a value as in filter(a, true).
   */
  static boolean awaitsTypes(UnresolvedFunction function, ImmutableList<Signature> overloads) {
    return overloads.getFirst().lambdaInput() != null && isReady(function.arguments());
  }

  /** Whether the values are resolved, and no lambda has been typed yet. */
  private static boolean isReady(ImmutableList<Expression> arguments) {
    for (int i = 0; i < arguments.size(); i++) {
      Expression argument = arguments.get(i);
      if (argument instanceof LambdaFunction
          || !(argument.isResolved() || argument instanceof UnresolvedLambda)) {
        return false;
      }
    }
    return true;
  }

  private static void checkPlaces(Invocation call) {
    for (int i = 0; i < call.count(); i++) {
      if (call.argument(i) instanceof UnresolvedLambda lambda
          && !call.signature().parameter(i).isLambda()) {
        throw Fault.resolution(
                INVALID_LAMBDA_FUNCTION_CALL__PARAMETER_DOES_NOT_ACCEPT_LAMBDA_FUNCTION,
                lambda.origin(),
                i + 1)
            .raise();
      }
    }
  }

  private static LambdaFunction typed(
      Invocation call, int position, Declaration.LambdaInput input, Scope scope) {
    Expression argument = call.argument(position);
    if (!(argument instanceof UnresolvedLambda lambda)) {
      ImmutableList<LambdaVariable> unused =
          input
              .variables(call, position, 0)
              .collectWithIndex((field, i) -> variable("col" + i, field, argument, scope));
      return LambdaFunction.of(argument, unused, true, argument.origin());
    }
    ImmutableList<String> names = lambda.parameters();
    ImmutableList<StructField> fields = input.variables(call, position, names.size());
    if (fields.size() != names.size()) {
      throw Fault.resolution(
              INVALID_LAMBDA_FUNCTION_CALL__NUM_ARGS_MISMATCH,
              lambda.origin(),
              names.size(),
              fields.size())
          .raise();
    }
    if (names.collect(scope.settings()::nameKey).distinct().size() < names.size()) {
      throw Fault.resolution(
              INVALID_LAMBDA_FUNCTION_CALL__DUPLICATE_ARG_NAMES, lambda.origin(), Quote.ids(names))
          .raise();
    }
    ImmutableList<LambdaVariable> variables =
        names.collectWithIndex((name, i) -> variable(name, fields.get(i), lambda, scope));
    return LambdaFunction.of(lambda.child(), variables, false, lambda.origin());
  }

  private static LambdaVariable variable(
      String name, StructField field, Expression lambda, Scope scope) {
    return LambdaVariable.of(name, field.type(), field.nullable(), scope.newId(), lambda.origin());
  }
}

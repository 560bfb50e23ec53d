package dev.touchstone.rule.unknown;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedLambda;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.expression.unresolved.UnresolvedStar;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.type.UnknownType;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Replaces a fault that has been noted with a value of the unknown type. The operands of a call
 * stay until they have been checked.
 *
 * <pre>
 * !typo   =>   unknown          !'nofn('a)   =>   unknown('a)
 * </pre>
 */
public final class RecoverExpressions implements Rule<InvalidExpression> {
  @Override
  public Expression rewrite(InvalidExpression invalid, Scope scope) {
    Expression original = invalid.original();
    ImmutableList<Expression> operands =
        original instanceof UnresolvedFunction || original instanceof UnresolvedOperator
            ? original
                .children()
                .reject(operand -> operand.isResolved() || operand instanceof UnresolvedStar)
                .collect(
                    operand ->
                        operand instanceof UnresolvedLambda lambda
                            ? PassUnknownOperands.opened(lambda, scope)
                            : operand)
            : Lists.immutable.empty();
    return UnknownValue.of(
            original.prettyName(),
            UnknownType.MISTAKEN,
            operands,
            operands.notEmpty(),
            invalid.origin())
        .absorbing(original.children().select(Expression::isResolved));
  }
}

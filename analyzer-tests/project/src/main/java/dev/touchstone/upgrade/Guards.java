package dev.touchstone.upgrade;

import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.function.Property;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.UnaryPlan;
import java.util.Objects;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * What the expressions around a place do for it.
 *
 * @param nonZero the numbers that conditions have shown not to be zero
 * @param replaceNull whether the call just above puts -1 in the place of NULL
 */
record Guards(ImmutableList<Expression> nonZero, boolean replaceNull) {
  static final Guards NONE = new Guards(Lists.immutable.empty(), false);

  /** What holds for every row that an operator gets. */
  static Guards into(Plan operator) {
    return operator instanceof UnaryPlan unary && unary.child() instanceof Filter filter
        ? NONE.given(filter.condition(), true)
        : NONE;
  }

  /** These guards, and what must hold for the call to evaluate one of its arguments. */
  Guards at(Call call, int position) {
    ImmutableList<Expression> arguments = call.arguments();

    Guards guards =
        new Guards(
            nonZero, call.routine().name().equals("coalesce") && isMinusOne(arguments.getLast()));
    for (int i = 0; i < position && Property.ALTERNATES_CONDITIONS.holdsFor(call); i += 2) {
      guards = guards.given(arguments.get(i), i == position - 1);
    }
    return Property.FIRST_IS_CONDITION.holdsFor(call) && position > 0
        ? guards.given(arguments.getFirst(), position == 1)
        : guards;
  }

  private static boolean isMinusOne(Expression value) {
    return value instanceof Literal literal && Objects.equals(literal.value(), -1);
  }

  boolean exclude(Expression divisor) {
    Expression value = uncast(divisor);
    return nonZero.contains(value)
        || (value instanceof Call call
            && call.routine().name().equals("nullif")
            && isZero(call.arguments().get(1)));
  }

  private Guards given(Expression condition, boolean holds) {
    if (!(condition instanceof Call call)) {
      return this;
    }
    ImmutableList<Expression> operands = call.arguments();
    if (call.is(Operator.NOT)) {
      return given(operands.getOnly(), !holds);
    }
    if (call.is(holds ? Operator.AND : Operator.OR)) {
      return operands.injectInto(this, (guards, operand) -> guards.given(operand, holds));
    }
    boolean differ =
        holds
            ? call.is(Operator.LESS) || call.is(Operator.GREATER)
            : call.is(Operator.EQUAL)
                || call.is(Operator.LESS_OR_EQUAL)
                || call.is(Operator.GREATER_OR_EQUAL);
    return differ && operands.anySatisfy(Guards::isZero)
        ? new Guards(
            nonZero.newWithAll(operands.reject(Guards::isZero).collect(Guards::uncast)),
            replaceNull)
        : this;
  }

  private static boolean isZero(Expression value) {
    return uncast(value) instanceof Literal literal
        && literal.value() instanceof Number number
        && number.doubleValue() == 0;
  }

  /** Coercion only widens, which makes no zero. */
  private static Expression uncast(Expression value) {
    return value instanceof Cast cast && cast.isImplicit() ? uncast(cast.child()) : value;
  }
}

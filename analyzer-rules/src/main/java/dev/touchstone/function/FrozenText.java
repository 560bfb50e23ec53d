package dev.touchstone.function;

import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * What a call with {@link Trait#FROZEN_TEXT} shows of its arguments. Spark fixes that text as soon
 * as they are resolved, so it lacks what is added to an expression that was sound without it: a
 * cast of nullability, and the keys of a rank.
 */
final class FrozenText {
  private FrozenText() {}

  /**
   * An argument with a subquery or a change of type keeps the call waiting. If it is a constant, it
   * is done before the columns of the others are bound.
   */
  static Call shown(Call call) {
    ImmutableList<Expression> waiting =
        call.arguments().select(argument -> argument.has(Trait.SUBQUERY) || changesType(argument));
    boolean outwaitsColumns = Trait.any(waiting, Trait.NOT_FOLDABLE);
    return (Call)
        call.mapChildren(
            argument ->
                outwaitsColumns || (waiting.notEmpty() && !argument.has(Trait.NOT_FOLDABLE))
                    ? Literal.withLabel(argument)
                    : withoutLateParts(argument));
  }

  private static Expression withoutLateParts(Expression part) {
    if (part instanceof Call call && (call.routine().traits() & Trait.FROZEN_TEXT) != 0) {
      return call;
    }

    if (part instanceof Call call && Property.RANK.holdsFor(call)) {
      return call.withArguments(Lists.immutable.empty());
    }
    if (part instanceof Cast cast
        && cast.isImplicit()
        && cast.dataType().isComplex()
        && cast.keepsShape()) {
      return withoutLateParts(cast.child());
    }
    return Literal.withLabel(part.mapChildren(FrozenText::withoutLateParts));
  }

  /** An aggregate is looked up after the casts inside it, so those delay nothing around it. */
  private static boolean changesType(Expression part) {
    return (part instanceof Cast cast && cast.isImplicit() && !cast.keepsShape())
        || (!(part instanceof AggregateExpression)
            && part.children().anySatisfy(FrozenText::changesType));
  }
}

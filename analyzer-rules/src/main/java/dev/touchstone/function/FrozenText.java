package dev.touchstone.function;

import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.Types;

/**
 * What a call with {@link Trait#FROZEN_TEXT} shows of its arguments. Spark fixes that text as soon
 * as they are resolved, so it lacks what is added to a comparison that was sound without it.
 */
final class FrozenText {
  private FrozenText() {}

  static Call shown(Call call) {
    return (Call)
        call.mapChildren(
            argument ->
                withoutLateParts(
                    argument, !argument.has(Trait.SUBQUERY) && !changesType(argument)));
  }

  /**
   * Casts of nullability are early only if a subquery or a change of type has kept the argument
   * waiting.
   */
  private static Expression withoutLateParts(Expression part, boolean castsAreLate) {
    if (part instanceof Call call && call.routine() instanceof Signature signature) {
      if (signature.declaration().addedLate) {
        return withoutLateParts(call.arguments().getFirst(), castsAreLate);
      }
      if ((signature.traits() & Trait.FROZEN_TEXT) != 0) {
        return call;
      }
    }
    if (castsAreLate
        && part instanceof Cast cast
        && cast.isImplicit()
        && Types.isComplex(cast.dataType())
        && cast.keepsShape()) {
      return withoutLateParts(cast.child(), true);
    }
    return part.mapChildren(child -> withoutLateParts(child, castsAreLate));
  }

  /** An aggregate is looked up after the casts inside it, so those delay nothing around it. */
  private static boolean changesType(Expression part) {
    return (part instanceof Cast cast && cast.isImplicit() && !cast.keepsShape())
        || (!(part instanceof AggregateExpression)
            && part.children().anySatisfy(FrozenText::changesType));
  }
}

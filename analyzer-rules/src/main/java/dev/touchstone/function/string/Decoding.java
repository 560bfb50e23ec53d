package dev.touchstone.function.string;

import dev.touchstone.config.Settings;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.function.Binder;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.character.CharComparisons;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** The {@code decode} of three or more arguments, which looks a value up among pairs. */
final class Decoding extends Family {
  @Override
  protected void declare() {
    scalar("decode")
        .replaceable()
        .takes(ANY, ANY, ANY.repeated())
        .statesCounts("2")
        .binds(Decoding::bindSearch)
        .printsAsWritten()
        .nullableIf(call -> asCase(call).nullable())
        .evaluatesNulls(v -> v.evaluate(asCase(v.call())));
  }

  /** The call keeps its arguments as they were written; a CASE stands behind it. */
  private static Expression bindSearch(Invocation call) {
    return call.call(asCase(call.arguments(), call.settings(), call.origin()).dataType());
  }

  private static Expression asCase(Call call) {
    return asCase(call.arguments(), call.settings(), call.origin());
  }

  private static Expression asCase(
      ImmutableList<Expression> arguments, Settings settings, Origin origin) {
    MutableList<Expression> branches = arguments.drop(1).toList();
    for (int i = 0; i + 1 < branches.size(); i += 2) {
      ImmutableList<Expression> operands = Lists.immutable.of(arguments.get(0), branches.get(i));
      branches.set(
          i,
          CharComparisons.padded(
              Binder.bind(Operator.NULL_SAFE_EQUAL, operands, settings, origin)));
    }
    if (branches.size() % 2 == 0) {
      branches.add(Literal.of(null, AtomicType.STRING));
    }
    return Binder.bind(Operator.CASE, branches.toImmutable(), settings, origin);
  }
}

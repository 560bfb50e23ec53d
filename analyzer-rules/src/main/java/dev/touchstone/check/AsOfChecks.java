package dev.touchstone.check;

import static dev.touchstone.error.Condition.ASOF_JOIN_MATCH_CONDITION_INVALID_EXPRESSION;
import static dev.touchstone.error.Condition.ASOF_JOIN_MATCH_CONDITION_INVALID_TYPE;
import static dev.touchstone.error.Condition.ASOF_JOIN_MATCH_CONDITION_TABLE_REFERENCE;

import dev.touchstone.error.Fault;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.plan.join.AsOfJoin;
import dev.touchstone.tree.Trait;
import java.util.List;

/** The checks of an ASOF JOIN's comparison, which come before those of any other expression. */
final class AsOfChecks {
  private AsOfChecks() {}

  static void check(AsOfJoin join) {
    Expression match =
        join.match() instanceof InvalidExpression invalid ? invalid.original() : join.match();
    if (match.children().size() != 2
        || match.children().anySatisfy(operand -> !operand.isResolved())) {
      return;
    }
    Expression first = written(match.children().getFirst());
    Expression second = written(match.children().getLast());
    for (Expression operand : List.of(first, second)) {
      if (operand.has(Trait.NONDETERMINISTIC | Trait.SUBQUERY | Trait.AGGREGATE | Trait.WINDOW)) {
        throw Fault.check(ASOF_JOIN_MATCH_CONDITION_INVALID_EXPRESSION, join.origin(), operand)
            .raise();
      }
    }
    if (join.match() instanceof InvalidExpression) {
      throw Fault.resolution(
              ASOF_JOIN_MATCH_CONDITION_INVALID_TYPE,
              join.origin(),
              first.dataType(),
              second.dataType())
          .raise();
    }
    if (AsOfJoin.reads(join.isMirrored() ? first : second, join.left())
        || AsOfJoin.reads(join.isMirrored() ? second : first, join.right())) {
      throw Fault.check(ASOF_JOIN_MATCH_CONDITION_TABLE_REFERENCE, join.origin(), first, second)
          .raise();
    }
  }

  private static Expression written(Expression operand) {
    return operand instanceof Cast cast && cast.isImplicit() ? cast.child() : operand;
  }
}

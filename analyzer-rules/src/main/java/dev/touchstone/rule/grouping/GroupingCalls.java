package dev.touchstone.rule.grouping;

import static dev.touchstone.error.Condition.GROUPING_COLUMN_MISMATCH;
import static dev.touchstone.error.Condition.GROUPING_ID_COLUMN_MISMATCH;
import static dev.touchstone.error.Condition.UNSUPPORTED_GROUPING_EXPRESSION;

import dev.touchstone.error.Fault;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.function.Calls;
import dev.touchstone.function.Property;
import dev.touchstone.scope.Semantics;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Turns calls of {@code grouping} and {@code grouping_id} into bits of the column that numbers the
 * sets.
 *
 * @param keys the keys that the calls may name
 * @param id the number of the set
 */
public record GroupingCalls(ImmutableList<Expression> keys, Expression id) {
  static final String ID_COLUMN = "spark_grouping_id";

  /** Where the empty set is the only one. */
  static final GroupingCalls GRAND_TOTAL =
      new GroupingCalls(Lists.immutable.empty(), Literal.of(0L, AtomicType.LONG));

  public static boolean isCall(Expression expression) {
    return expression instanceof Call call && (call.routine().traits() & Trait.GROUPING) != 0;
  }

  /** The fault of calling these functions where there are no sets. */
  public static Fault withoutSets(Fault.Stage stage, Origin origin) {
    return Fault.of(stage, UNSUPPORTED_GROUPING_EXPRESSION, origin, Fault.Known.NOTHING);
  }

  Expression replaceIn(Expression expression) {
    return expression.replace(Trait.GROUPING, part -> isCall(part) ? valueOf((Call) part) : part);
  }

  private Expression valueOf(Call call) {
    return Property.GROUPING_BIT.holdsFor(call) ? bitOf(call) : wholeId(call);
  }

  private Expression wholeId(Call call) {
    ImmutableList<Expression> named = call.arguments();
    if (named.notEmpty() && !named.corresponds(keys, Semantics::same)) {
      throw Fault.resolution(
              GROUPING_ID_COLUMN_MISMATCH,
              call.origin(),
              named.makeString(","),
              keys.makeString(","),
              keyNames())
          .raise();
    }
    return id;
  }

  private Expression bitOf(Call call) {
    Expression key = call.arguments().get(0);
    int index = SelectedSets.indexOf(key, keys);
    if (index < 0) {
      throw Fault.resolution(
              GROUPING_COLUMN_MISMATCH,
              call.origin(),
              key.toString(),
              keys.makeString(","),
              key,
              keyNames())
          .raise();
    }
    Calls calls = Calls.inPlaceOf(call);
    Expression shifted =
        calls.of("shiftright", id, Literal.of(keys.size() - 1 - index, AtomicType.INT));
    Expression bit = calls.of(Operator.BIT_AND, shifted, Literal.of(1L, AtomicType.LONG));
    return Cast.implicit(bit, AtomicType.BYTE, call.settings());
  }

  private String keyNames() {
    return keys.collect(Expression::prettyName).makeString("(", ", ", ")");
  }
}

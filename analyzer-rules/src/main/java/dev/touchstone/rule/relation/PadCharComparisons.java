package dev.touchstone.rule.relation;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.character.CharFunctions;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.type.AtomicType;
import java.util.EnumSet;
import java.util.Set;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Pads the operands of a comparison with a CHAR column to one length, where the others are CHAR
 * columns or constants. It must come before the rule that binds operators.
 *
 * <pre>
 * '(c#0 = a)   =>   '(c#0 = rpad(a, 3,  ))      where c is CHAR(3)
 * </pre>
 */
public final class PadCharComparisons implements Rule<UnresolvedOperator> {
  private static final Set<Operator> COMPARISONS =
      EnumSet.of(
          Operator.EQUAL,
          Operator.NULL_SAFE_EQUAL,
          Operator.LESS,
          Operator.LESS_OR_EQUAL,
          Operator.GREATER,
          Operator.GREATER_OR_EQUAL,
          Operator.IN);

  @Override
  public Expression rewrite(UnresolvedOperator comparison, Scope scope) {
    ImmutableList<Expression> operands = comparison.arguments();
    if (!COMPARISONS.contains(comparison.operator())
        || !hasCharColumn(comparison)
        || !arePaddable(operands)) {
      return comparison;
    }
    ImmutableList<Integer> lengths = operands.collect(PadCharComparisons::lengthOf);
    int longest = lengths.max();
    if (lengths.allSatisfy(length -> length < 0 || length == longest)) {
      return comparison;
    }
    return comparison.withArguments(
        operands.collectWithIndex(
            (operand, i) ->
                lengths.get(i) < 0 || lengths.get(i) == longest
                    ? operand
                    : CharFunctions.compared(operand, longest, scope.settings())));
  }

  private static boolean hasCharColumn(UnresolvedOperator comparison) {
    return CharColumns.lengthOf(comparison.arguments().get(0)) >= 0
        || (comparison.operator() != Operator.IN
            && CharColumns.lengthOf(comparison.arguments().get(1)) >= 0);
  }

  /** All are CHAR columns, or all but one are constant strings. */
  private static boolean arePaddable(ImmutableList<Expression> operands) {
    int columns = operands.count(operand -> CharColumns.lengthOf(operand) >= 0);
    int constants =
        operands.count(operand -> operand.isFoldable() && operand.dataType() == AtomicType.STRING);
    return columns == operands.size() || (columns == 1 && constants == operands.size() - 1);
  }

  /** A NULL has none, which is -1. */
  private static int lengthOf(Expression operand) {
    if (!operand.isFoldable()) {
      return CharColumns.lengthOf(operand);
    }
    return Interpreter.fold(operand) instanceof String text
        ? text.codePointCount(0, text.length())
        : -1;
  }
}

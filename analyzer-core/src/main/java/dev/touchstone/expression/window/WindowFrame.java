package dev.touchstone.expression.window;

import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** The rows of a partition that a window function sees. */
@Value.Immutable
public abstract class WindowFrame extends Expression {
  public abstract boolean isRange();

  /** A {@link FrameBoundary}, or an offset, which for PRECEDING is negated. */
  public abstract Expression lower();

  public abstract Expression upper();

  /** Whether the query gives no frame, so that the function or the order chose this one. */
  @Value.Auxiliary
  public abstract boolean isDefault();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  /** From the first row of the partition to the current one. */
  public static WindowFrame soFar(boolean isRange) {
    return of(
        isRange,
        FrameBoundary.of(FrameBoundary.Kind.UNBOUNDED_PRECEDING, Origin.NONE),
        FrameBoundary.of(FrameBoundary.Kind.CURRENT_ROW, Origin.NONE),
        Origin.NONE);
  }

  public static WindowFrame of(boolean isRange, Expression lower, Expression upper, Origin origin) {
    return ImmutableWindowFrame.create(isRange, lower, upper, false, origin);
  }

  public WindowFrame asDefault() {
    return ImmutableWindowFrame.create(isRange(), lower(), upper(), true, origin());
  }

  @Override
  public ImmutableList<Expression> children() {
    return Lists.immutable.of(lower(), upper());
  }

  @Override
  public Expression mapChildren(UnaryOperator<Expression> change) {
    Expression lower = change.apply(lower());
    Expression upper = change.apply(upper());
    return lower == lower() && upper == upper()
        ? this
        : ImmutableWindowFrame.create(isRange(), lower, upper, isDefault(), origin());
  }

  @Override
  public void describe(Text text) {
    if (text.isName()) {
      text.add(isRange() ? "RANGE" : "ROWS").add(" BETWEEN ");
      describeEnd(lower(), text);
      describeEnd(upper(), text.add(" AND "));
    } else {
      text.add("specifiedwindowframe(").add(isRange() ? "RangeFrame, " : "RowFrame, ");
      text.join(children(), ", ").add(")");
    }
  }

  private static void describeEnd(Expression end, Text text) {
    if (end instanceof FrameBoundary) {
      text.add(end);
    } else if (end instanceof Call call && call.is(Operator.NEGATE)) {
      text.add(call.arguments().get(0)).add(" PRECEDING");
    } else {
      text.add(end).add(" FOLLOWING");
    }
  }
}

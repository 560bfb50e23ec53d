package dev.touchstone.expression.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** An operator whose operands are not coerced yet. */
@Value.Immutable
public abstract class UnresolvedOperator extends Expression {
  public abstract Operator operator();

  public abstract ImmutableList<Expression> arguments();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedOperator of(
      Operator operator, ImmutableList<Expression> arguments, Origin origin) {
    return ImmutableUnresolvedOperator.create(operator, arguments, origin);
  }

  public UnresolvedOperator withArguments(ImmutableList<Expression> arguments) {
    return arguments == arguments() ? this : of(operator(), arguments, origin());
  }

  @Override
  public ImmutableList<Expression> children() {
    return arguments();
  }

  @Override
  public Expression mapChildren(UnaryOperator<Expression> change) {
    return withArguments(Nodes.map(arguments(), change));
  }

  public static UnresolvedOperator of(
      Operator operator, Expression left, Expression right, Origin origin) {
    return of(operator, Lists.immutable.of(left, right), origin);
  }

  public static boolean is(Expression expression, Operator operator) {
    return expression instanceof UnresolvedOperator call && call.operator() == operator;
  }

  /**
   * Whether it is {@code (a, b)} or {@code struct(a, b)}, which Spark's parser does not tell apart.
   */
  public static boolean isRow(Expression expression) {
    return is(expression, Operator.ROW)
        || (expression instanceof UnresolvedFunction call
            && call.nameParts().makeString().equals("struct"));
  }

  @Override
  protected int childTraits() {
    return Trait.of(arguments());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    if (arguments().size() == 2) {
      text.add("(").join(arguments(), " " + operator().routineName() + " ").add(")");
    } else {
      text.add("'").call(operator().routineName(), arguments());
    }
  }
}

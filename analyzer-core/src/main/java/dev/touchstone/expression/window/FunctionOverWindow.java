package dev.touchstone.expression.window;

import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Trait;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** {@code function OVER window}, resolved or not. */
public abstract class FunctionOverWindow extends Expression {
  public abstract Expression function();

  public abstract Expression specification();

  protected abstract Expression withChildren(Expression function, Expression specification);

  @Override
  public final ImmutableList<Expression> children() {
    return Lists.immutable.of(function(), specification());
  }

  @Override
  public final Expression mapChildren(UnaryOperator<Expression> change) {
    Expression function = change.apply(function());
    Expression specification = change.apply(specification());
    return function == function() && specification == specification()
        ? this
        : withChildren(function, specification);
  }

  /** The function itself is the window's, but an aggregate in its arguments is the query's. */
  @Override
  protected int traitsOver(int below) {
    Expression call =
        function() instanceof AggregateExpression aggregate ? aggregate.function() : function();
    int own = function().traits() & ~(Trait.AGGREGATE | Trait.WINDOW_FUNCTION);
    int all = own | Trait.of(call.children()) | specification().traits();
    return (all & ~Trait.NULLABLE) | Trait.WINDOW | Trait.NOT_FOLDABLE;
  }
}

package dev.touchstone.expression.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.window.WindowExpression;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** {@code function OVER window}. */
@Value.Immutable
public abstract class UnresolvedWindowExpression extends Expression {
  public abstract Expression function();

  /** A window definition, or a {@link WindowSpecReference}. */
  public abstract Expression specification();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedWindowExpression of(
      Expression function, Expression specification, Origin origin) {
    return ImmutableUnresolvedWindowExpression.create(function, specification, origin);
  }

  @Override
  public ImmutableList<Expression> children() {
    return Lists.immutable.of(function(), specification());
  }

  @Override
  public Expression mapChildren(UnaryOperator<Expression> change) {
    Expression function = change.apply(function());
    Expression specification = change.apply(specification());
    return function == function() && specification == specification()
        ? this
        : of(function, specification, origin());
  }

  @Override
  protected int traitsOver(int below) {
    return WindowExpression.traitsOf(function(), specification()) | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add(function()).add(" OVER ").add(specification());
  }
}

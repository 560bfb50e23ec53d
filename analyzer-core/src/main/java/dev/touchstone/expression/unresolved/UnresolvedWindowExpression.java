package dev.touchstone.expression.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.window.FunctionOverWindow;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.immutables.value.Value;

/** {@code function OVER window}. */
@Value.Immutable
public abstract class UnresolvedWindowExpression extends FunctionOverWindow {
  @Override
  public abstract Expression function();

  /** A window definition, or a {@link WindowSpecReference}. */
  @Override
  public abstract Expression specification();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedWindowExpression of(
      Expression function, Expression specification, Origin origin) {
    return ImmutableUnresolvedWindowExpression.create(function, specification, origin);
  }

  @Override
  protected Expression withChildren(Expression function, Expression specification) {
    return of(function, specification, origin());
  }

  @Override
  protected int traitsOver(int below) {
    return super.traitsOver(below) | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add(function()).add(" OVER ").add(specification());
  }
}

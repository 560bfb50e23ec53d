package dev.touchstone.expression.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.UnaryExpression;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.DataType;
import org.immutables.value.Value;

/** CAST, TRY_CAST or {@code ::}, not checked yet. */
@Value.Immutable
public abstract class UnresolvedCast extends UnaryExpression {
  @Override
  public abstract Expression child();

  public abstract DataType target();

  public abstract boolean isTry();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedCast of(Expression child, DataType target, boolean isTry, Origin origin) {
    return ImmutableUnresolvedCast.create(child, target, isTry, origin);
  }

  @Override
  public UnresolvedCast withChild(Expression child) {
    return of(child, target(), isTry(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add(isTry() ? "'try_cast(" : "'cast(")
        .add(child())
        .add(" as ")
        .add(target().catalogString())
        .add(")");
  }
}

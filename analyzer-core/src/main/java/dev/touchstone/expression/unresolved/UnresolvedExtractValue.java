package dev.touchstone.expression.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** {@code base[key]}, or {@code base.field} with the name as a string literal. */
@Value.Immutable
public abstract class UnresolvedExtractValue extends Expression {
  public abstract Expression base();

  public abstract Expression key();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedExtractValue of(Expression base, Expression key, Origin origin) {
    return ImmutableUnresolvedExtractValue.create(base, key, origin);
  }

  @Override
  public ImmutableList<Expression> children() {
    return Lists.immutable.of(base(), key());
  }

  @Override
  public Expression mapChildren(UnaryOperator<Expression> change) {
    Expression base = change.apply(base());
    Expression key = change.apply(key());
    return base == base() && key == key() ? this : of(base, key, origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add(base()).add("[").add(key()).add("]");
  }
}

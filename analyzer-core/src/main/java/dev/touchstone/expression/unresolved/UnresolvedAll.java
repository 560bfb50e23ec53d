package dev.touchstone.expression.unresolved;

import dev.touchstone.expression.LeafExpression;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.immutables.value.Value;

/** The ALL of GROUP BY ALL or ORDER BY ALL, once it is known that no column has that name. */
@Value.Immutable
public abstract class UnresolvedAll extends LeafExpression {
  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedAll of(Origin origin) {
    return ImmutableUnresolvedAll.create(origin);
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add("'ALL");
  }
}

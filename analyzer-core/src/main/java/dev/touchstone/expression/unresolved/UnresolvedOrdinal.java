package dev.touchstone.expression.unresolved;

import dev.touchstone.expression.LeafExpression;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.immutables.value.Value;

/** A position in the select list, as a key of GROUP BY or ORDER BY. */
@Value.Immutable
public abstract class UnresolvedOrdinal extends LeafExpression {
  public abstract int position();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedOrdinal of(int position, Origin origin) {
    return ImmutableUnresolvedOrdinal.create(position, origin);
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add("'unresolvedordinal(").add(position()).add(")");
  }
}

package dev.touchstone.expression.unresolved;

import dev.touchstone.expression.LeafExpression;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** {@code *} or {@code t.*}, perhaps with EXCEPT. */
@Value.Immutable
public abstract class UnresolvedStar extends LeafExpression {
  public abstract ImmutableList<String> target();

  public abstract ImmutableList<ImmutableList<String>> excepted();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedStar of(
      ImmutableList<String> target, ImmutableList<ImmutableList<String>> excepted, Origin origin) {
    return ImmutableUnresolvedStar.create(target, excepted, origin);
  }

  @Override
  protected int traitsOver(int below) {
    return Trait.TO_RESOLVE | Trait.STAR;
  }

  @Override
  public void describe(Text text) {
    text.add(target().isEmpty() ? "*" : Identifiers.dotted(target()) + ".*");
  }
}

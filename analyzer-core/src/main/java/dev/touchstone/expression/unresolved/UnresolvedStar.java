package dev.touchstone.expression.unresolved;

import dev.touchstone.expression.LeafExpression;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** {@code *} or {@code t.*}, perhaps with EXCEPT; or the columns whose names match a pattern. */
@Value.Immutable
public abstract class UnresolvedStar extends LeafExpression {
  public abstract ImmutableList<String> target();

  public abstract ImmutableList<ImmutableList<String>> excepted();

  public abstract Optional<String> pattern();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedStar of(
      ImmutableList<String> target, ImmutableList<ImmutableList<String>> excepted, Origin origin) {
    return ImmutableUnresolvedStar.create(target, excepted, Optional.empty(), origin);
  }

  /** The last part of the name is the pattern. */
  public static UnresolvedStar matching(ImmutableList<String> name, Origin origin) {
    return ImmutableUnresolvedStar.create(
        name.take(name.size() - 1), Lists.immutable.empty(), Optional.of(name.getLast()), origin);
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

package dev.touchstone.expression.unresolved;

import dev.touchstone.expression.LeafExpression;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.immutables.value.Value;

/** The name of a window from the WINDOW clause. */
@Value.Immutable
public abstract class WindowSpecReference extends LeafExpression {
  public abstract String name();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static WindowSpecReference of(String name, Origin origin) {
    return ImmutableWindowSpecReference.create(name, origin);
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add(name());
  }
}

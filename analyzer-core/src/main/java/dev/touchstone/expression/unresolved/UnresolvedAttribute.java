package dev.touchstone.expression.unresolved;

import dev.touchstone.expression.LeafExpression;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** A name, such as {@code t.a} or {@code s.field}. */
@Value.Immutable
public abstract class UnresolvedAttribute extends LeafExpression {
  public abstract ImmutableList<String> nameParts();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedAttribute of(ImmutableList<String> nameParts, Origin origin) {
    return ImmutableUnresolvedAttribute.create(nameParts, origin);
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add(text.isName() ? "" : "'").add(Identifiers.dotted(nameParts()));
  }
}

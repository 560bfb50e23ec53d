package dev.touchstone.expression.unresolved;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.MarkedColumn;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.immutables.value.Value;

/** A use of an alias that stands earlier in the same select list. */
@Value.Immutable
public abstract class LateralAliasReference extends MarkedColumn {
  @Override
  public abstract Attribute column();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static LateralAliasReference of(Attribute column, Origin origin) {
    return ImmutableLateralAliasReference.create(column, origin);
  }

  @Override
  protected int traitsOver(int below) {
    return Trait.PENDING | Trait.LATERAL_ALIAS | Trait.NOT_FOLDABLE;
  }

  @Override
  public void describe(Text text) {
    text.add("lateralAliasReference(").add(name()).add(")");
  }
}

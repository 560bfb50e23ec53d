package dev.touchstone.plan.cte;

import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.LeafPlan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** The rows of the last round of a {@link UnionLoop}. */
@Value.Immutable
public abstract class UnionLoopRef extends LeafPlan {
  public abstract int id();

  public abstract ImmutableList<Attribute> columns();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnionLoopRef of(int id, ImmutableList<Attribute> columns, Origin origin) {
    return ImmutableUnionLoopRef.create(id, columns, origin);
  }

  @Override
  protected int traitsOver(int below) {
    return Trait.RECURSIVE_REFERENCE;
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    return columns();
  }

  @Override
  public void describe(Text text) {
    text.add("UnionLoopRef ").add(id()).add(", ").list(columns()).add(", false");
  }
}

package dev.touchstone.plan.unresolved;

import dev.touchstone.plan.LeafPlan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.immutables.value.Value;

/** A name bound to a CTE whose columns are not known yet. */
@Value.Immutable
public abstract class UnresolvedCteRelationRef extends LeafPlan {
  public abstract int id();

  /** Whether it stands inside the definition that it names. */
  public abstract boolean isRecursive();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedCteRelationRef of(int id, boolean isRecursive, Origin origin) {
    return ImmutableUnresolvedCteRelationRef.create(id, isRecursive, origin);
  }

  @Override
  protected int traitsOver(int below) {
    return Trait.TO_RESOLVE
        | Trait.CTE_REFERENCE
        | Trait.when(isRecursive(), Trait.RECURSIVE_REFERENCE);
  }

  @Override
  public void describe(Text text) {
    text.add("'UnresolvedCTERelationRef ").add(id());
  }
}

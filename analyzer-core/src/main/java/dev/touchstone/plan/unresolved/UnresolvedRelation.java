package dev.touchstone.plan.unresolved;

import dev.touchstone.plan.LeafPlan;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** The name of a table, a view or a CTE. */
@Value.Immutable
public abstract class UnresolvedRelation extends LeafPlan {
  public abstract ImmutableList<String> nameParts();

  /** How many parts a hint can see: none of a name that IDENTIFIER computes. */
  @Value.Auxiliary
  public abstract int writtenParts();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedRelation of(ImmutableList<String> nameParts, Origin origin) {
    return ImmutableUnresolvedRelation.create(nameParts, nameParts.size(), origin);
  }

  public static UnresolvedRelation computed(ImmutableList<String> nameParts, Origin origin) {
    return ImmutableUnresolvedRelation.create(nameParts, 0, origin);
  }

  @Override
  protected int traitsOver(int below) {
    return Trait.TO_RESOLVE | Trait.UNBOUND_RELATION;
  }

  @Override
  public void describe(Text text) {
    text.add("'UnresolvedRelation ").add(Identifiers.dotted(nameParts()));
  }
}

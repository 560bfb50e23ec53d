package dev.touchstone.plan.unresolved;

import dev.touchstone.plan.BinaryPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.join.JoinType;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** A join with USING, or a NATURAL one. */
@Value.Immutable
public abstract class UnresolvedUsingJoin extends BinaryPlan {
  @Override
  public abstract Plan left();

  @Override
  public abstract Plan right();

  public abstract JoinType type();

  /** None for NATURAL. */
  public abstract ImmutableList<String> keys();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedUsingJoin of(
      Plan left, Plan right, JoinType type, ImmutableList<String> keys, Origin origin) {
    return ImmutableUnresolvedUsingJoin.create(left, right, type, keys, origin);
  }

  @Override
  public UnresolvedUsingJoin withChildren(Plan left, Plan right) {
    return of(left, right, type(), keys(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add("'Join ")
        .add(type().planText())
        .add(keys().isEmpty() ? ", NATURAL" : keys().makeString(", USING (", ", ", ")"));
  }
}

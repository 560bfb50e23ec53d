package dev.touchstone.plan.unresolved;

import dev.touchstone.plan.Plan;
import dev.touchstone.plan.cte.PlanWithDefinitions;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** WITH, as written. Nothing below it is bound before it is. */
@Value.Immutable
public abstract class UnresolvedWith extends PlanWithDefinitions {
  /** Each is an {@link UnresolvedCte}. */
  @Override
  public abstract ImmutableList<Plan> definitions();

  @Override
  public abstract Plan plan();

  public abstract boolean isRecursive();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedWith of(
      ImmutableList<Plan> definitions, Plan plan, boolean isRecursive, Origin origin) {
    return ImmutableUnresolvedWith.create(definitions, plan, isRecursive, origin);
  }

  @Override
  protected Plan withChildren(ImmutableList<Plan> definitions, Plan plan) {
    return of(definitions, plan, isRecursive(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE | Trait.UNBOUND_RELATION;
  }

  @Override
  public void describe(Text text) {
    text.add(isRecursive() ? "'UnresolvedWith RECURSIVE" : "'UnresolvedWith");
  }
}

package dev.touchstone.plan.unresolved;

import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** WITH, as written. Nothing below it is bound before it is. */
@Value.Immutable
public abstract class UnresolvedWith extends Plan {
  /** Each is an {@link UnresolvedCte}. */
  public abstract ImmutableList<Plan> definitions();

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
  public ImmutableList<Plan> children() {
    return Nodes.concat(definitions(), Lists.immutable.of(plan()));
  }

  @Override
  public Plan mapChildren(UnaryOperator<Plan> change) {
    ImmutableList<Plan> definitions = Nodes.map(definitions(), change);
    Plan plan = change.apply(plan());
    return definitions == definitions() && plan == plan()
        ? this
        : of(definitions, plan, isRecursive(), origin());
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

package dev.touchstone.plan.unresolved;

import dev.touchstone.plan.Plan;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.immutables.value.Value;

/** {@code STREAM t}: a table, to be read as a stream. */
@Value.Immutable
public abstract class UnresolvedStream extends UnaryPlan {
  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedStream of(Plan child, Origin origin) {
    return ImmutableUnresolvedStream.create(child, origin);
  }

  @Override
  public Plan withChild(Plan child) {
    return of(child, origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add("'UnresolvedStream");
  }
}

package dev.touchstone.plan.unresolved;

import dev.touchstone.plan.Plan;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.Optional;
import org.immutables.value.Value;

/** {@code STREAM t}: a table, to be read as a stream. */
@Value.Immutable
public abstract class UnresolvedStream extends UnaryPlan {
  @Override
  public abstract Plan child();

  /** What IDENTIFIED BY calls it. That only tells it from others in a checkpoint. */
  public abstract Optional<String> sourceName();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedStream of(Plan child, Optional<String> sourceName, Origin origin) {
    return ImmutableUnresolvedStream.create(child, sourceName, origin);
  }

  @Override
  public Plan withChild(Plan child) {
    return of(child, sourceName(), origin());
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

package dev.touchstone.plan.hint;

import dev.touchstone.plan.Plan;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import org.immutables.value.Value;

/** Spreads rows over a number of partitions: REPARTITION shuffles them, COALESCE does not. */
@Value.Immutable
public abstract class Repartition extends UnaryPlan {
  public abstract int partitions();

  public abstract boolean shuffles();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Repartition of(int partitions, boolean shuffles, Plan child, Origin origin) {
    return ImmutableRepartition.create(partitions, shuffles, child, origin);
  }

  @Override
  public Repartition withChild(Plan child) {
    return of(partitions(), shuffles(), child, origin());
  }

  @Override
  public void describe(Text text) {
    text.add("Repartition ").add(partitions()).add(", ").add(shuffles());
  }
}

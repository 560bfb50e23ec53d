package dev.touchstone.plan;

import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import java.util.OptionalLong;
import org.immutables.value.Value;

/** TABLESAMPLE with a percentage or a bucket. */
@Value.Immutable
public abstract class Sample extends UnaryPlan {
  public abstract double fraction();

  public abstract OptionalLong seed();

  /** Whether it picks whole blocks, as SYSTEM does, and not single rows. */
  public abstract boolean isSystem();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Sample of(
      double fraction, OptionalLong seed, boolean isSystem, Plan child, Origin origin) {
    return ImmutableSample.create(fraction, seed, isSystem, child, origin);
  }

  @Override
  public Sample withChild(Plan child) {
    return of(fraction(), seed(), isSystem(), child, origin());
  }

  @Override
  public void describe(Text text) {
    text.add("Sample 0.0, ").add(String.valueOf(fraction())).add(", false, ");
    seed().ifPresent(seed -> text.add(seed).add(", "));
    text.add(isSystem() ? "System" : "Bernoulli");
  }
}

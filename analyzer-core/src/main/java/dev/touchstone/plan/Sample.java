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

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Sample of(double fraction, OptionalLong seed, Plan child, Origin origin) {
    return ImmutableSample.create(fraction, seed, child, origin);
  }

  @Override
  public Sample withChild(Plan child) {
    return of(fraction(), seed(), child, origin());
  }

  @Override
  public void describe(Text text) {
    text.add("Sample 0.0, ").add(String.valueOf(fraction())).add(", false, ").add(seed().orElse(0));
  }
}

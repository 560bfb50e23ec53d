package dev.touchstone.plan;

import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import org.immutables.value.Value;

/** Keeps one of each set of equal rows. */
@Value.Immutable
public abstract class Distinct extends UnaryPlan {
  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Distinct of(Plan child, Origin origin) {
    return ImmutableDistinct.create(child, origin);
  }

  @Override
  public Distinct withChild(Plan child) {
    return of(child, origin());
  }

  @Override
  public void describe(Text text) {
    text.add("Distinct");
  }
}

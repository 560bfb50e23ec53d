package dev.touchstone.plan;

import dev.touchstone.error.Fault;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.immutables.value.Value;

/** A fault, left where the operator stood. No rule looks inside. */
@Value.Immutable
public abstract class InvalidPlan extends LeafPlan {
  public abstract Fault fault();

  public abstract Plan original();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static InvalidPlan of(Fault fault, Plan original) {
    return ImmutableInvalidPlan.create(fault, original, original.origin());
  }

  @Override
  protected int traitsOver(int below) {
    return Trait.UNRESOLVED | Trait.INVALID;
  }

  @Override
  public void describe(Text text) {
    text.add("!").add(original()).add(" [").add(fault().condition().sparkName()).add("]");
  }
}

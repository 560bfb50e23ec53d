package dev.touchstone.plan.source;

import dev.touchstone.plan.LeafPlan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import org.immutables.value.Value;

/** The input of a SELECT without FROM. */
@Value.Immutable
public abstract class OneRowRelation extends LeafPlan {
  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static OneRowRelation of(Origin origin) {
    return ImmutableOneRowRelation.create(origin);
  }

  @Override
  protected long deriveMaxRows() {
    return 1;
  }

  @Override
  public void describe(Text text) {
    text.add("OneRowRelation");
  }
}

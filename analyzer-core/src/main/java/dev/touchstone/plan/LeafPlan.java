package dev.touchstone.plan;

import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** An operator without children. */
public abstract class LeafPlan extends Plan {
  @Override
  public final ImmutableList<Plan> children() {
    return Lists.immutable.empty();
  }

  @Override
  public final Plan mapChildren(UnaryOperator<Plan> change) {
    return this;
  }
}

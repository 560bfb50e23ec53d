package dev.touchstone.plan.cte;

import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Trait;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** A query under WITH. Its children are the definitions, in order, and then the query. */
public abstract class PlanWithDefinitions extends Plan {
  public abstract ImmutableList<Plan> definitions();

  public abstract Plan plan();

  protected abstract Plan withChildren(ImmutableList<Plan> definitions, Plan plan);

  @Override
  public final ImmutableList<Plan> children() {
    return Nodes.concat(definitions(), Lists.immutable.of(plan()));
  }

  @Override
  protected final int childTraits() {
    return Trait.of(definitions()) | plan().traits();
  }

  @Override
  public final Plan mapChildren(UnaryOperator<Plan> change) {
    ImmutableList<Plan> definitions = Nodes.map(definitions(), change);
    Plan plan = change.apply(plan());
    return definitions == definitions() && plan == plan() ? this : withChildren(definitions, plan);
  }
}

package dev.touchstone.plan.cte;

import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** A query with the definitions that it may refer to. Each definition sees those before it. */
@Value.Immutable
public abstract class WithCte extends Plan {
  public abstract ImmutableList<Plan> definitions();

  public abstract Plan plan();

  /** Whether it has found its place among the other definitions of the query. */
  public abstract boolean isMerged();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static WithCte of(
      ImmutableList<Plan> definitions, Plan plan, boolean isMerged, Origin origin) {
    return ImmutableWithCte.create(definitions, plan, isMerged, origin);
  }

  @Override
  public ImmutableList<Plan> children() {
    return Nodes.concat(definitions(), Lists.immutable.of(plan()));
  }

  @Override
  public Plan mapChildren(UnaryOperator<Plan> change) {
    ImmutableList<Plan> definitions = Nodes.map(definitions(), change);
    Plan plan = change.apply(plan());
    return definitions == definitions() && plan == plan()
        ? this
        : of(definitions, plan, isMerged(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.CTE_REFERENCE | Trait.when(!isMerged(), Trait.UNMERGED_CTE);
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    return plan().output();
  }

  @Override
  protected long deriveMaxRows() {
    return plan().maxRows();
  }

  @Override
  public ImmutableList<Attribute> hiddenOutput() {
    return plan().hiddenOutput();
  }

  @Override
  public void describe(Text text) {
    text.add("WithCTE");
  }
}

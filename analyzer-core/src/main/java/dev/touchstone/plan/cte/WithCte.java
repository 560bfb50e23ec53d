package dev.touchstone.plan.cte;

import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** A query with the definitions that it may refer to. Each definition sees those before it. */
@Value.Immutable
public abstract class WithCte extends PlanWithDefinitions {
  @Override
  public abstract ImmutableList<Plan> definitions();

  @Override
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
  protected Plan withChildren(ImmutableList<Plan> definitions, Plan plan) {
    return of(definitions, plan, isMerged(), origin());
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

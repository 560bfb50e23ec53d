package dev.touchstone.plan.hint;

import dev.touchstone.plan.Plan;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import org.immutables.value.Value;

/** Asks that a join read its child with a strategy, such as {@code broadcast}. */
@Value.Immutable
public abstract class ResolvedHint extends UnaryPlan {
  public abstract String strategy();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static ResolvedHint of(String strategy, Plan child, Origin origin) {
    return ImmutableResolvedHint.create(strategy, child, origin);
  }

  @Override
  public ResolvedHint withChild(Plan child) {
    return of(strategy(), child, origin());
  }

  @Override
  protected long deriveMaxRows() {
    return UNBOUNDED;
  }

  @Override
  public void describe(Text text) {
    text.add("ResolvedHint (strategy=").add(strategy()).add(")");
  }
}

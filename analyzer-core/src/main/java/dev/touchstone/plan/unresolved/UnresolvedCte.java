package dev.touchstone.plan.unresolved;

import dev.touchstone.plan.Plan;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.OptionalInt;
import org.immutables.value.Value;

/**
 * One definition of a WITH. A column list is an {@link UnresolvedSubqueryColumnAliases} below it.
 */
@Value.Immutable
public abstract class UnresolvedCte extends UnaryPlan {
  public abstract String name();

  /** From MAX RECURSION LEVEL. */
  public abstract OptionalInt maxDepth();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedCte of(String name, OptionalInt maxDepth, Plan child, Origin origin) {
    return ImmutableUnresolvedCte.create(name, maxDepth, child, origin);
  }

  @Override
  public UnresolvedCte withChild(Plan child) {
    return of(name(), maxDepth(), child, origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add("'UnresolvedCTE ").add(name());
  }
}

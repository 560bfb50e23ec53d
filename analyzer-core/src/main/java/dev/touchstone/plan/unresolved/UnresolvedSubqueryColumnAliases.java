package dev.touchstone.plan.unresolved;

import dev.touchstone.plan.Plan;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** The column list of {@code t(a, b)}. */
@Value.Immutable
public abstract class UnresolvedSubqueryColumnAliases extends UnaryPlan {
  public abstract ImmutableList<String> names();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedSubqueryColumnAliases of(
      ImmutableList<String> names, Plan child, Origin origin) {
    return ImmutableUnresolvedSubqueryColumnAliases.create(names, child, origin);
  }

  @Override
  public UnresolvedSubqueryColumnAliases withChild(Plan child) {
    return of(names(), child, origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add("'UnresolvedSubqueryColumnAliases ").add(names().makeString("[", ", ", "]"));
  }
}

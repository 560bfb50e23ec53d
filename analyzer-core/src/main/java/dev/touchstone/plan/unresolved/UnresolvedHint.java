package dev.touchstone.plan.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** One hint of a SELECT. Its parameters are names and constants that no rule resolves. */
@Value.Immutable
public abstract class UnresolvedHint extends UnaryPlan {
  public abstract String name();

  public abstract ImmutableList<Expression> parameters();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedHint of(
      String name, ImmutableList<Expression> parameters, Plan child, Origin origin) {
    return ImmutableUnresolvedHint.create(name, parameters, child, origin);
  }

  @Override
  public UnresolvedHint withChild(Plan child) {
    return of(name(), parameters(), child, origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add("'UnresolvedHint ").call(name(), parameters());
  }
}

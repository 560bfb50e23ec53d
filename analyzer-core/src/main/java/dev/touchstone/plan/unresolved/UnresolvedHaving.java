package dev.touchstone.plan.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.RowFilter;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.immutables.value.Value;

/** HAVING. Without GROUP BY, its child is an aggregate with no keys. */
@Value.Immutable
public abstract class UnresolvedHaving extends RowFilter {
  @Override
  public abstract Expression condition();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedHaving of(Expression condition, Plan child, Origin origin) {
    return ImmutableUnresolvedHaving.create(condition, child, origin);
  }

  @Override
  public UnresolvedHaving withChild(Plan child) {
    return of(condition(), child, origin());
  }

  @Override
  protected Plan withCondition(Expression condition) {
    return of(condition, child(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add("'UnresolvedHaving ").add(condition());
  }
}

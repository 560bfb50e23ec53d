package dev.touchstone.plan.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.RowFilter;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.immutables.value.Value;

/** QUALIFY. */
@Value.Immutable
public abstract class UnresolvedQualify extends RowFilter {
  @Override
  public abstract Expression condition();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedQualify of(Expression condition, Plan child, Origin origin) {
    return ImmutableUnresolvedQualify.create(condition, child, origin);
  }

  @Override
  public UnresolvedQualify withChild(Plan child) {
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
    text.add("'UnresolvedQualify ").add(condition());
  }
}

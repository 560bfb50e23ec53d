package dev.touchstone.plan.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** QUALIFY. */
@Value.Immutable
public abstract class UnresolvedQualify extends UnaryPlan {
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
  public ImmutableList<Expression> expressions() {
    return Lists.immutable.of(condition());
  }

  @Override
  public UnresolvedQualify mapExpressions(UnaryOperator<Expression> change) {
    Expression condition = change.apply(condition());
    return condition == condition() ? this : of(condition, child(), origin());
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

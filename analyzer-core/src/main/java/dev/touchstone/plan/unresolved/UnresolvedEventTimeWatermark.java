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

/** WATERMARK, whose time is an item as in a select list. */
@Value.Immutable
public abstract class UnresolvedEventTimeWatermark extends UnaryPlan {
  public abstract Expression time();

  public abstract long delayMillis();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedEventTimeWatermark of(
      Expression time, long delayMillis, Plan child, Origin origin) {
    return ImmutableUnresolvedEventTimeWatermark.create(time, delayMillis, child, origin);
  }

  @Override
  public Plan withChild(Plan child) {
    return of(time(), delayMillis(), child, origin());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return Lists.immutable.of(time());
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expression> change) {
    Expression time = change.apply(time());
    return time == time() ? this : of(time, delayMillis(), child(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add("'UnresolvedEventTimeWatermark ").add(time()).add(", ").add(delayMillis()).add("ms");
  }
}

package dev.touchstone.plan;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.SortOrder;
import dev.touchstone.expression.unresolved.UnresolvedOrdinal;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;
import org.jspecify.annotations.Nullable;

/** ORDER BY, or SORT BY when it is not global. */
@Value.Immutable
public abstract class Sort extends UnaryPlan {
  public abstract ImmutableList<Expression> order();

  public abstract boolean global();

  /** Whether the keys have been matched with the select list of the aggregate below, if any. */
  @Value.Auxiliary
  public abstract boolean isMatched();

  /** Whether a key was written as a position. */
  @Value.Auxiliary
  public abstract boolean hasPosition();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Sort of(
      ImmutableList<Expression> order, boolean global, Plan child, Origin origin) {
    boolean hasPosition =
        order.anySatisfy(
            key -> key instanceof SortOrder sorted && sorted.child() instanceof UnresolvedOrdinal);
    return ImmutableSort.create(order, global, false, hasPosition, child, origin);
  }

  /** This sort, with keys that refer to the output of the aggregate below. */
  public Sort matched(ImmutableList<Expression> order, Plan child) {
    return ImmutableSort.create(order, global(), true, hasPosition(), child, origin());
  }

  @Override
  public Sort withChild(Plan child) {
    return ImmutableSort.create(order(), global(), isMatched(), hasPosition(), child, origin());
  }

  public Sort withOrder(ImmutableList<Expression> order) {
    return order == order()
        ? this
        : ImmutableSort.create(order, global(), isMatched(), hasPosition(), child(), origin());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return order();
  }

  @Override
  public Sort mapExpressions(UnaryOperator<Expression> change) {
    return withOrder(Nodes.map(order(), change));
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.when(!isMatched() && Aggregate.atTopOf(child()) != null, Trait.PENDING);
  }

  @Override
  public void describe(Text text) {
    text.add("Sort ").list(order()).add(", ").add(global());
  }

  /** The aggregate below, whose functions and input the keys may use. */
  public @Nullable Aggregate aggregateInReach(Settings settings) {
    return child() instanceof Filter && !settings.has(Capability.ORDER_BY_THROUGH_HAVING)
        ? null
        : Aggregate.atTopOf(child());
  }
}

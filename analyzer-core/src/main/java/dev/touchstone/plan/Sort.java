package dev.touchstone.plan;

import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** ORDER BY, or SORT BY when it is not global. */
@Value.Immutable
public abstract class Sort extends UnaryPlan {
  public abstract ImmutableList<Expression> order();

  public abstract boolean global();

  @Override
  public abstract Plan child();

  public static Sort of(
      ImmutableList<Expression> order, boolean global, Plan child, Origin origin) {
    return ImmutableSort.of(order, global, child, origin);
  }

  @Override
  public Sort withChild(Plan child) {
    return of(order(), global(), child, origin());
  }

  public Sort withOrder(ImmutableList<Expression> order) {
    return order == order() ? this : of(order, global(), child(), origin());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return order();
  }

  @Override
  public Sort mapExpressions(UnaryOperator<Expression> change) {
    ImmutableList<Expression> order = Nodes.map(order(), change);
    return order == order() ? this : of(order, global(), child(), origin());
  }

  @Override
  public void describe(Text text) {
    text.add("Sort ").list(order()).add(", ").add(global());
  }
}

package dev.touchstone.plan.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** PIVOT. */
@Value.Immutable
public abstract class UnresolvedPivot extends UnaryPlan {
  public abstract ImmutableList<Expression> aggregates();

  /** A name, or a row of names. */
  public abstract Expression column();

  public abstract ImmutableList<Expression> values();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedPivot of(
      ImmutableList<Expression> aggregates,
      Expression column,
      ImmutableList<Expression> values,
      Plan child,
      Origin origin) {
    return ImmutableUnresolvedPivot.create(aggregates, column, values, child, origin);
  }

  @Override
  public UnresolvedPivot withChild(Plan child) {
    return of(aggregates(), column(), values(), child, origin());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return Nodes.concat(Nodes.concat(aggregates(), Lists.immutable.of(column())), values());
  }

  @Override
  public UnresolvedPivot mapExpressions(UnaryOperator<Expression> change) {
    ImmutableList<Expression> aggregates = Nodes.map(aggregates(), change);
    Expression column = change.apply(column());
    ImmutableList<Expression> values = Nodes.map(values(), change);
    return aggregates == aggregates() && column == column() && values == values()
        ? this
        : of(aggregates, column, values, child(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add("'Pivot ").list(aggregates()).add(", ").add(column()).add(", ").list(values());
  }
}

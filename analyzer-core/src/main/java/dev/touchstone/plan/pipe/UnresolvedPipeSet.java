package dev.touchstone.plan.pipe;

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

/** One assignment of {@code |> SET}. */
@Value.Immutable
public abstract class UnresolvedPipeSet extends UnaryPlan {
  public abstract String name();

  public abstract Expression value();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedPipeSet of(String name, Expression value, Plan child, Origin origin) {
    return ImmutableUnresolvedPipeSet.create(name, value, child, origin);
  }

  @Override
  public UnresolvedPipeSet withChild(Plan child) {
    return of(name(), value(), child, origin());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return Lists.immutable.of(value());
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expression> change) {
    Expression value = change.apply(value());
    return value == value() ? this : of(name(), value, child(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add("'PipeSet ").add(name()).add(" = ").add(value());
  }
}

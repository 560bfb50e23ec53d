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

/** LATERAL VIEW. */
@Value.Immutable
public abstract class UnresolvedLateralView extends UnaryPlan {
  public abstract Expression generator();

  public abstract boolean outer();

  public abstract String qualifier();

  public abstract ImmutableList<String> columnNames();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedLateralView of(
      Expression generator,
      boolean outer,
      String qualifier,
      ImmutableList<String> columnNames,
      Plan child,
      Origin origin) {
    return ImmutableUnresolvedLateralView.create(
        generator, outer, qualifier, columnNames, child, origin);
  }

  @Override
  public UnresolvedLateralView withChild(Plan child) {
    return of(generator(), outer(), qualifier(), columnNames(), child, origin());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return Lists.immutable.of(generator());
  }

  @Override
  public UnresolvedLateralView mapExpressions(UnaryOperator<Expression> change) {
    Expression generator = change.apply(generator());
    return generator == generator()
        ? this
        : of(generator, outer(), qualifier(), columnNames(), child(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add("'LateralView ").add(generator()).add(", ").add(qualifier());
  }
}

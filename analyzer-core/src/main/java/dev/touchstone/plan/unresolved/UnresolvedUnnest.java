package dev.touchstone.plan.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.LeafPlan;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** UNNEST in FROM, which lists arrays side by side. */
@Value.Immutable
public abstract class UnresolvedUnnest extends LeafPlan {
  public abstract ImmutableList<Expression> arrays();

  /** Whether WITH ORDINALITY follows. */
  public abstract boolean isNumbered();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedUnnest of(
      ImmutableList<Expression> arrays, boolean isNumbered, Origin origin) {
    return ImmutableUnresolvedUnnest.create(arrays, isNumbered, origin);
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return arrays();
  }

  @Override
  public UnresolvedUnnest mapExpressions(UnaryOperator<Expression> change) {
    ImmutableList<Expression> arrays = Nodes.map(arrays(), change);
    return arrays == arrays() ? this : of(arrays, isNumbered(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add("'UnresolvedUnnest ").list(arrays());
  }
}

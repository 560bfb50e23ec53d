package dev.touchstone.plan;

import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** DISTRIBUTE BY, and the part of CLUSTER BY below its sort. */
@Value.Immutable
public abstract class RepartitionByExpression extends UnaryPlan {
  public abstract ImmutableList<Expression> keys();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static RepartitionByExpression of(
      ImmutableList<Expression> keys, Plan child, Origin origin) {
    return ImmutableRepartitionByExpression.create(keys, child, origin);
  }

  @Override
  public RepartitionByExpression withChild(Plan child) {
    return of(keys(), child, origin());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return keys();
  }

  @Override
  public RepartitionByExpression mapExpressions(UnaryOperator<Expression> change) {
    ImmutableList<Expression> keys = Nodes.map(keys(), change);
    return keys == keys() ? this : of(keys, child(), origin());
  }

  @Override
  public void describe(Text text) {
    text.add("RepartitionByExpression ").list(keys());
  }
}

package dev.touchstone.plan;

import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** DISTRIBUTE BY, a hint that partitions by columns, and the part of CLUSTER BY below its sort. */
@Value.Immutable
public abstract class RepartitionByExpression extends UnaryPlan {
  public abstract ImmutableList<Expression> keys();

  /** How many partitions a hint asks for, or after REBALANCE_BY_SIZE how many bytes each holds. */
  public abstract OptionalLong partitions();

  /** Whether the partitions are to be evened out at run time, as REBALANCE asks. */
  public abstract boolean rebalances();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static RepartitionByExpression of(
      ImmutableList<Expression> keys, Plan child, Origin origin) {
    return of(keys, OptionalLong.empty(), false, child, origin);
  }

  public static RepartitionByExpression of(
      ImmutableList<Expression> keys,
      OptionalLong partitions,
      boolean rebalances,
      Plan child,
      Origin origin) {
    return ImmutableRepartitionByExpression.create(keys, partitions, rebalances, child, origin);
  }

  @Override
  public RepartitionByExpression withChild(Plan child) {
    return of(keys(), partitions(), rebalances(), child, origin());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return keys();
  }

  @Override
  public RepartitionByExpression mapExpressions(UnaryOperator<Expression> change) {
    ImmutableList<Expression> keys = Nodes.map(keys(), change);
    return keys == keys() ? this : of(keys, partitions(), rebalances(), child(), origin());
  }

  @Override
  public void describe(Text text) {
    text.add(rebalances() ? "RebalancePartitions" : "RepartitionByExpression");
    if (keys().notEmpty()) {
      text.add(" ").list(keys());
    }
    partitions().ifPresent(count -> text.add(keys().isEmpty() ? " " : ", ").add(count));
  }
}

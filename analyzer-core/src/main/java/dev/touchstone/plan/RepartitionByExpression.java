package dev.touchstone.plan;

import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** DISTRIBUTE BY, a REPARTITION hint with columns, and the part of CLUSTER BY below its sort. */
@Value.Immutable
public abstract class RepartitionByExpression extends UnaryPlan {
  public abstract ImmutableList<Expression> keys();

  /** How many partitions a hint asks for. */
  public abstract OptionalInt partitions();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static RepartitionByExpression of(
      ImmutableList<Expression> keys, Plan child, Origin origin) {
    return of(keys, OptionalInt.empty(), child, origin);
  }

  public static RepartitionByExpression of(
      ImmutableList<Expression> keys, OptionalInt partitions, Plan child, Origin origin) {
    return ImmutableRepartitionByExpression.create(keys, partitions, child, origin);
  }

  @Override
  public RepartitionByExpression withChild(Plan child) {
    return of(keys(), partitions(), child, origin());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return keys();
  }

  @Override
  public RepartitionByExpression mapExpressions(UnaryOperator<Expression> change) {
    ImmutableList<Expression> keys = Nodes.map(keys(), change);
    return keys == keys() ? this : of(keys, partitions(), child(), origin());
  }

  @Override
  public void describe(Text text) {
    text.add("RepartitionByExpression");
    if (keys().notEmpty()) {
      text.add(" ").list(keys());
    }
    partitions().ifPresent(count -> text.add(", ").add(count));
  }
}

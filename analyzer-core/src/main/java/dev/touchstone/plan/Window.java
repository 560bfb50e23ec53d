package dev.touchstone.plan;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.NamedExpression;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** Adds the values of window functions that share a partitioning and an order. */
@Value.Immutable
public abstract class Window extends UnaryPlan {
  public abstract ImmutableList<Expression> windowExpressions();

  public abstract ImmutableList<Expression> partition();

  public abstract ImmutableList<Expression> order();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Window of(
      ImmutableList<Expression> windowExpressions,
      ImmutableList<Expression> partition,
      ImmutableList<Expression> order,
      Plan child,
      Origin origin) {
    return ImmutableWindow.create(windowExpressions, partition, order, child, origin);
  }

  @Override
  public Window withChild(Plan child) {
    return of(windowExpressions(), partition(), order(), child, origin());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return Nodes.concat(Nodes.concat(windowExpressions(), partition()), order());
  }

  @Override
  public Window mapExpressions(UnaryOperator<Expression> change) {
    ImmutableList<Expression> windowExpressions = Nodes.map(windowExpressions(), change);
    ImmutableList<Expression> partition = Nodes.map(partition(), change);
    ImmutableList<Expression> order = Nodes.map(order(), change);
    return windowExpressions == windowExpressions() && partition == partition() && order == order()
        ? this
        : of(windowExpressions, partition, order, child(), origin());
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    return Nodes.concat(child().output(), NamedExpression.toAttributes(windowExpressions()));
  }

  @Override
  public void describe(Text text) {
    text.add("Window ").list(windowExpressions());
    if (partition().notEmpty()) {
      text.add(", ").list(partition());
    }
    if (order().notEmpty()) {
      text.add(", ").list(order());
    }
  }
}

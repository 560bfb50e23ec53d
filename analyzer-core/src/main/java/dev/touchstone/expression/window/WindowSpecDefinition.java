package dev.touchstone.expression.window;

import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** What stands in the parentheses of OVER. */
@Value.Immutable
public abstract class WindowSpecDefinition extends Expression {
  public abstract ImmutableList<Expression> partition();

  public abstract ImmutableList<Expression> order();

  public abstract Optional<Expression> frame();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static WindowSpecDefinition of(
      ImmutableList<Expression> partition,
      ImmutableList<Expression> order,
      Optional<Expression> frame,
      Origin origin) {
    return ImmutableWindowSpecDefinition.create(partition, order, frame, origin);
  }

  @Override
  public ImmutableList<Expression> children() {
    return Nodes.concat(Nodes.concat(partition(), order()), Nodes.listOf(frame()));
  }

  @Override
  public Expression mapChildren(UnaryOperator<Expression> change) {
    ImmutableList<Expression> partition = Nodes.map(partition(), change);
    ImmutableList<Expression> order = Nodes.map(order(), change);
    Optional<Expression> frame = Nodes.map(frame(), change);
    return partition == partition() && order == order() && frame == frame()
        ? this
        : of(partition, order, frame, origin());
  }

  @Override
  public void describe(Text text) {
    if (!text.isName()) {
      text.call("windowspecdefinition", children());
      return;
    }
    text.add("(");
    if (partition().notEmpty()) {
      text.add("PARTITION BY ").join(partition(), ", ").add(" ");
    }
    if (order().notEmpty()) {
      text.add("ORDER BY ").join(order(), ", ").add(" ");
    }
    frame().ifPresent(text::add);
    text.add(")");
  }
}

package dev.touchstone.plan;

import dev.touchstone.expression.Attribute;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/**
 * Stands for an operator that is mistaken, or that needs to know what is not known. It gives the
 * columns that are sure, and keeps its children so that they are still checked.
 */
@Value.Immutable
public abstract class UnknownOperator extends Plan {
  public abstract ImmutableList<Attribute> columns();

  @Override
  public abstract ImmutableList<Plan> children();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnknownOperator of(
      ImmutableList<Attribute> columns, ImmutableList<Plan> children, Origin origin) {
    return ImmutableUnknownOperator.create(columns, children, origin);
  }

  @Override
  public Plan mapChildren(UnaryOperator<Plan> change) {
    ImmutableList<Plan> children = Nodes.map(children(), change);
    return children == children() ? this : of(columns(), children, origin());
  }

  @Override
  protected int traitsOver(int below) {
    return (below & ~Trait.HIDDEN_OUTPUT) | Trait.UNKNOWN;
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    return columns();
  }

  @Override
  public void describe(Text text) {
    text.add("Unknown ").list(columns());
  }
}

package dev.touchstone.plan.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.LeafPlan;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** A function in FROM. A table alias is a subquery alias above it. */
@Value.Immutable
public abstract class UnresolvedTableValuedFunction extends LeafPlan {
  public abstract ImmutableList<String> nameParts();

  public abstract ImmutableList<Expression> arguments();

  public abstract ImmutableList<String> columnNames();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedTableValuedFunction of(
      ImmutableList<String> nameParts,
      ImmutableList<Expression> arguments,
      ImmutableList<String> columnNames,
      Origin origin) {
    return ImmutableUnresolvedTableValuedFunction.create(nameParts, arguments, columnNames, origin);
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return arguments();
  }

  @Override
  public UnresolvedTableValuedFunction mapExpressions(UnaryOperator<Expression> change) {
    ImmutableList<Expression> arguments = Nodes.map(arguments(), change);
    return arguments == arguments() ? this : of(nameParts(), arguments, columnNames(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add("'UnresolvedTableValuedFunction ").call(Identifiers.dotted(nameParts()), arguments());
  }
}

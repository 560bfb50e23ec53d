package dev.touchstone.plan.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** A table as it was at an earlier version, or at a time. */
@Value.Immutable
public abstract class RelationTimeTravel extends UnaryPlan {
  public abstract Optional<Expression> time();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static RelationTimeTravel of(Optional<Expression> time, Plan child, Origin origin) {
    return ImmutableRelationTimeTravel.create(time, child, origin);
  }

  @Override
  public Plan withChild(Plan child) {
    return of(time(), child, origin());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return Nodes.listOf(time());
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expression> change) {
    Optional<Expression> time = Nodes.map(time(), change);
    return time == time() ? this : of(time, child(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add("'RelationTimeTravel ").list(expressions());
  }
}

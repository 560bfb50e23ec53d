package dev.touchstone.plan.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.LeafPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** The rows that have changed in a table, between two versions or two times. */
@Value.Immutable
public abstract class RelationChanges extends LeafPlan {
  public abstract ImmutableList<String> nameParts();

  /** The start and perhaps the end, if they are times. */
  public abstract ImmutableList<Expression> times();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static RelationChanges of(
      ImmutableList<String> nameParts, ImmutableList<Expression> times, Origin origin) {
    return ImmutableRelationChanges.create(nameParts, times, origin);
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return times();
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expression> change) {
    ImmutableList<Expression> times = Nodes.map(times(), change);
    return times == times() ? this : of(nameParts(), times, origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE | Trait.UNBOUND_RELATION;
  }

  @Override
  public void describe(Text text) {
    text.add("'RelationChanges ").add(Identifiers.dotted(nameParts())).add(", ").list(times());
  }
}

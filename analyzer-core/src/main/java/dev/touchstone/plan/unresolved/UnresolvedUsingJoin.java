package dev.touchstone.plan.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.BinaryPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.join.JoinType;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** A join with USING, or a NATURAL one. */
@Value.Immutable
public abstract class UnresolvedUsingJoin extends BinaryPlan {
  @Override
  public abstract Plan left();

  @Override
  public abstract Plan right();

  public abstract JoinType type();

  /** None for NATURAL. */
  public abstract ImmutableList<String> keys();

  /** The MATCH_CONDITION, if it is an ASOF JOIN. */
  public abstract Optional<Expression> match();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedUsingJoin of(
      Plan left, Plan right, JoinType type, ImmutableList<String> keys, Origin origin) {
    return ImmutableUnresolvedUsingJoin.create(left, right, type, keys, Optional.empty(), origin);
  }

  public UnresolvedUsingJoin withMatch(Optional<Expression> match) {
    return ImmutableUnresolvedUsingJoin.create(left(), right(), type(), keys(), match, origin());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return Nodes.listOf(match());
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expression> change) {
    Optional<Expression> match = Nodes.map(match(), change);
    return match == match() ? this : withMatch(match);
  }

  @Override
  public UnresolvedUsingJoin withChildren(Plan left, Plan right) {
    return ImmutableUnresolvedUsingJoin.create(left, right, type(), keys(), match(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add("'Join ")
        .add(type().planText())
        .add(keys().isEmpty() ? ", NATURAL" : keys().makeString(", USING (", ", ", ")"));
  }
}

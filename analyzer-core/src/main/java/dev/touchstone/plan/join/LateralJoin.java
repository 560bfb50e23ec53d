package dev.touchstone.plan.join;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** Joins each row with a subquery that may use its columns. */
@Value.Immutable
public abstract class LateralJoin extends UnaryPlan {
  @Override
  public abstract Plan child();

  /** A subquery of the kind LATERAL. */
  public abstract Expression right();

  public abstract JoinType type();

  public abstract Optional<Expression> condition();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static LateralJoin of(
      Plan child, Expression right, JoinType type, Optional<Expression> condition, Origin origin) {
    return ImmutableLateralJoin.create(child, right, type, condition, origin);
  }

  @Override
  public LateralJoin withChild(Plan child) {
    return of(child, right(), type(), condition(), origin());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return Nodes.concat(Lists.immutable.of(right()), Nodes.listOf(condition()));
  }

  @Override
  public LateralJoin mapExpressions(UnaryOperator<Expression> change) {
    Expression right = change.apply(right());
    Optional<Expression> condition = Nodes.map(condition(), change);
    return right == right() && condition == condition()
        ? this
        : of(child(), right, type(), condition, origin());
  }

  public Plan rightPlan() {
    return ((SubqueryExpression) right()).plan();
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    return type().output(child().output(), rightPlan().output());
  }

  @Override
  protected long deriveMaxRows() {
    return UNBOUNDED;
  }

  @Override
  public void describe(Text text) {
    text.add("LateralJoin ").add(right()).add(", ").add(type().planText());
    condition().ifPresent(condition -> Attribute.describeCondition(condition, text.add(", ")));
  }
}

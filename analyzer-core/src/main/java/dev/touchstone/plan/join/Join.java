package dev.touchstone.plan.join;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.BinaryPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** Pairs the rows of two inputs. */
@Value.Immutable
public abstract class Join extends BinaryPlan {

  @Override
  public abstract Plan left();

  @Override
  public abstract Plan right();

  public abstract JoinType type();

  public abstract Optional<Expression> condition();

  /** Kept, so that a new child does not have the condition read again. */
  @Override
  @Value.Auxiliary
  protected abstract int expressionTraits();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Join of(
      Plan left, Plan right, JoinType type, Optional<Expression> condition, Origin origin) {
    int traits = condition.isPresent() ? condition.get().traits() : 0;
    return ImmutableJoin.create(left, right, type, condition, traits, origin);
  }

  @Override
  public Join withChildren(Plan left, Plan right) {
    return ImmutableJoin.create(left, right, type(), condition(), expressionTraits(), origin());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return Nodes.listOf(condition());
  }

  @Override
  public Join mapExpressions(UnaryOperator<Expression> change) {
    Optional<Expression> condition = Nodes.map(condition(), change);
    return condition == condition() ? this : of(left(), right(), type(), condition, origin());
  }

  @Override
  protected JoinedColumns deriveJoinedOutput() {
    return left().joinedOutput().join(type(), right().output());
  }

  @Override
  public ImmutableList<Attribute> hiddenOutput() {
    return has(Trait.HIDDEN_OUTPUT)
        ? type().output(left().hiddenOutput(), right().hiddenOutput())
        : Lists.immutable.empty();
  }

  @Override
  protected long deriveMaxRows() {
    long left = left().maxRows();
    long right = right().maxRows();
    if (type().keepsOnlyLeft()) {
      return left;
    }
    if (left == UNBOUNDED || right == UNBOUNDED || Math.multiplyHigh(left, right) != 0) {
      return UNBOUNDED;
    }
    long unmatched = (type().padsRight() ? left : 0) + (type().padsLeft() ? right : 0);
    return left * right < 0 ? UNBOUNDED : Math.max(left * right, unmatched);
  }

  @Override
  public void describe(Text text) {
    text.add("Join ").add(type().planText());
    condition().ifPresent(condition -> Attribute.describeCondition(condition, text.add(", ")));
  }
}

package dev.touchstone.plan.join;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Call;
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

/**
 * Pairs each row of the left side with the closest one of the right for which a comparison holds.
 */
@Value.Immutable
public abstract class AsOfJoin extends BinaryPlan {
  @Override
  public abstract Plan left();

  @Override
  public abstract Plan right();

  public abstract JoinType type();

  /** The comparison, with its operands in the order in which they were written. */
  public abstract Expression match();

  public abstract Optional<Expression> condition();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static AsOfJoin of(
      Plan left,
      Plan right,
      JoinType type,
      Expression match,
      Optional<Expression> condition,
      Origin origin) {
    return ImmutableAsOfJoin.create(left, right, type, match, condition, origin);
  }

  @Override
  public AsOfJoin withChildren(Plan left, Plan right) {
    return of(left, right, type(), match(), condition(), origin());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return Lists.immutable.of(match()).newWithAll(Nodes.listOf(condition()));
  }

  @Override
  public AsOfJoin mapExpressions(UnaryOperator<Expression> change) {
    Expression match = change.apply(match());
    Optional<Expression> condition = Nodes.map(condition(), change);
    return match == match() && condition == condition()
        ? this
        : of(left(), right(), type(), match, condition, origin());
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    return type().output(left().output(), right().output());
  }

  @Override
  protected int traitsOver(int below) {
    return below & ~Trait.HIDDEN_OUTPUT;
  }

  /** Whether the operand names a column of that side. */
  public static boolean reads(Expression operand, Plan side) {
    return operand
        .find(Trait.COLUMN, Attribute.class)
        .anySatisfy(column -> side.output().anySatisfy(own -> own.id() == column.id()));
  }

  /** Whether the right side's operand is written first. */
  public boolean isMirrored() {
    return reads(match().children().getFirst(), right())
        || reads(match().children().getLast(), left());
  }

  @Override
  public void describe(Text text) {
    text.add("AsOfJoin ");
    if (match() instanceof Call call && isMirrored()) {
      String sign = call.routine().name();
      text.add("(")
          .add(call.arguments().getLast())
          .add((sign.startsWith("<") ? " >" : " <") + sign.substring(1) + " ")
          .add(call.arguments().getFirst())
          .add(")");
    } else {
      text.add(match());
    }
    condition().ifPresent(condition -> text.add(", ").add(condition));
    text.add(", ").add(type().planText());
  }
}

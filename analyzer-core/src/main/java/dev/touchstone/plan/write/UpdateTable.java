package dev.touchstone.plan.write;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** UPDATE. */
@Value.Immutable
public abstract class UpdateTable extends UnaryPlan implements RowLevelCommand {
  @Override
  public abstract Plan child();

  public abstract ImmutableList<Expression> assignments();

  @Override
  public abstract Optional<Expression> condition();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UpdateTable of(
      Plan child,
      ImmutableList<Expression> assignments,
      Optional<Expression> condition,
      Origin origin) {
    return ImmutableUpdateTable.create(child, assignments, condition, origin);
  }

  @Override
  public Plan withChild(Plan child) {
    return of(child, assignments(), condition(), origin());
  }

  @Override
  public Plan target() {
    return child();
  }

  @Override
  public ImmutableList<MergeAction> actions() {
    return Lists.immutable.of(
        MergeAction.of(
            MergeAction.Match.MATCHED,
            MergeAction.Kind.UPDATE,
            Optional.empty(),
            assignments(),
            false,
            origin()));
  }

  @Override
  public String operation() {
    return "UPDATE TABLE";
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return Nodes.concat(assignments(), Nodes.listOf(condition()));
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expression> change) {
    ImmutableList<Expression> assignments = Nodes.map(assignments(), change);
    Optional<Expression> condition = Nodes.map(condition(), change);
    return assignments == assignments() && condition == condition()
        ? this
        : of(child(), assignments, condition, origin());
  }

  @Override
  public void describe(Text text) {
    text.add("UpdateTable ").list(assignments());
    condition().ifPresent(condition -> text.add(", ").add(condition));
  }
}

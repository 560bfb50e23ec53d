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

/** DELETE. */
@Value.Immutable
public abstract class DeleteFromTable extends UnaryPlan implements RowLevelCommand {
  @Override
  public abstract Plan child();

  @Override
  public abstract Optional<Expression> condition();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static DeleteFromTable of(Plan child, Optional<Expression> condition, Origin origin) {
    return ImmutableDeleteFromTable.create(child, condition, origin);
  }

  @Override
  public Plan withChild(Plan child) {
    return of(child, condition(), origin());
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
            MergeAction.Kind.DELETE,
            Optional.empty(),
            Lists.immutable.empty(),
            false,
            origin()));
  }

  @Override
  public String operation() {
    return "DELETE";
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return Nodes.listOf(condition());
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expression> change) {
    Optional<Expression> condition = Nodes.map(condition(), change);
    return condition == condition() ? this : of(child(), condition, origin());
  }

  @Override
  public void describe(Text text) {
    text.add("DeleteFromTable");
    condition().ifPresent(condition -> text.add(" ").add(condition));
  }
}

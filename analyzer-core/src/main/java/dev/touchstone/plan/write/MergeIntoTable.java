package dev.touchstone.plan.write;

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

/** MERGE into a table, which is the left child, of a source, which is the right. */
@Value.Immutable
public abstract class MergeIntoTable extends BinaryPlan implements RowLevelCommand {
  @Override
  public abstract Plan left();

  @Override
  public abstract Plan right();

  public abstract Expression mergeCondition();

  /** The WHEN clauses, each a {@link MergeAction}. */
  public abstract ImmutableList<Expression> clauses();

  /** WITH SCHEMA EVOLUTION, until the new columns are found. */
  public abstract boolean evolvesSchema();

  public abstract ImmutableList<Attribute> newColumns();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static MergeIntoTable of(
      Plan left,
      Plan right,
      Expression mergeCondition,
      ImmutableList<Expression> clauses,
      boolean evolvesSchema,
      ImmutableList<Attribute> newColumns,
      Origin origin) {
    return ImmutableMergeIntoTable.create(
        left, right, mergeCondition, clauses, evolvesSchema, newColumns, origin);
  }

  @Override
  public Plan withChildren(Plan left, Plan right) {
    return of(left, right, mergeCondition(), clauses(), evolvesSchema(), newColumns(), origin());
  }

  public Plan expanded(ImmutableList<Expression> clauses, ImmutableList<Attribute> newColumns) {
    return of(left(), right(), mergeCondition(), clauses, false, newColumns, origin());
  }

  /** Whether it has yet to be told which columns its clauses assign. */
  public boolean awaitsColumns() {
    return evolvesSchema() || actions().anySatisfy(MergeAction::isStar);
  }

  @Override
  public Plan target() {
    return left();
  }

  @Override
  public Optional<Expression> condition() {
    return Optional.of(mergeCondition());
  }

  @Override
  public ImmutableList<MergeAction> actions() {
    return clauses().selectInstancesOf(MergeAction.class);
  }

  @Override
  public ImmutableList<Attribute> columns() {
    return Nodes.concat(left().output(), newColumns());
  }

  @Override
  public String operation() {
    return "MERGE INTO TABLE";
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return Nodes.concat(Lists.immutable.of(mergeCondition()), clauses());
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expression> change) {
    Expression mergeCondition = change.apply(mergeCondition());
    ImmutableList<Expression> clauses = Nodes.map(clauses(), change);
    return mergeCondition == mergeCondition() && clauses == clauses()
        ? this
        : of(left(), right(), mergeCondition, clauses, evolvesSchema(), newColumns(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.when(awaitsColumns(), Trait.TO_RESOLVE);
  }

  @Override
  public void describe(Text text) {
    text.add("MergeIntoTable ").add(mergeCondition()).add(", ").list(clauses());
  }
}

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

/** UNPIVOT. */
@Value.Immutable
public abstract class UnresolvedUnpivot extends UnaryPlan {
  public abstract ImmutableList<ImmutableList<Expression>> values();

  /** One for each set of values. */
  public abstract ImmutableList<Optional<String>> aliases();

  public abstract String nameColumn();

  public abstract ImmutableList<String> valueColumns();

  public abstract boolean includesNulls();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedUnpivot of(
      ImmutableList<ImmutableList<Expression>> values,
      ImmutableList<Optional<String>> aliases,
      String nameColumn,
      ImmutableList<String> valueColumns,
      boolean includesNulls,
      Plan child,
      Origin origin) {
    return ImmutableUnresolvedUnpivot.create(
        values, aliases, nameColumn, valueColumns, includesNulls, child, origin);
  }

  @Override
  public UnresolvedUnpivot withChild(Plan child) {
    return of(values(), aliases(), nameColumn(), valueColumns(), includesNulls(), child, origin());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return values().flatCollect(row -> row);
  }

  @Override
  public UnresolvedUnpivot mapExpressions(UnaryOperator<Expression> change) {
    ImmutableList<ImmutableList<Expression>> values = Nodes.mapRows(values(), change);
    return values == values()
        ? this
        : of(values, aliases(), nameColumn(), valueColumns(), includesNulls(), child(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add("'Unpivot ").list(expressions()).add(", ").add(nameColumn());
  }
}

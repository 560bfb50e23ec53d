package dev.touchstone.plan.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.LeafPlan;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.immutables.value.Value;

/** VALUES. */
@Value.Immutable
public abstract class UnresolvedInlineTable extends LeafPlan {
  /** Those of the alias, or {@code col1}, {@code col2} and so on. */
  public abstract ImmutableList<String> names();

  public abstract ImmutableList<ImmutableList<Expression>> rows();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedInlineTable of(
      ImmutableList<String> names, ImmutableList<ImmutableList<Expression>> rows, Origin origin) {
    return ImmutableUnresolvedInlineTable.create(names, rows, origin);
  }

  @Override
  public ImmutableList<Expression> expressions() {
    MutableList<Expression> cells = Lists.mutable.empty();
    for (ImmutableList<Expression> row : rows()) {
      cells.addAll(row.castToList());
    }
    return cells.toImmutable();
  }

  @Override
  public UnresolvedInlineTable mapExpressions(UnaryOperator<Expression> change) {
    ImmutableList<ImmutableList<Expression>> rows = Nodes.mapRows(rows(), change);
    return rows == rows() ? this : of(names(), rows, origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add("'UnresolvedInlineTable ").add(names().makeString("[", ", ", "]"));
    rows().forEach(row -> text.add(", ").list(row));
  }
}

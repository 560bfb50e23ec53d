package dev.touchstone.plan.source;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.LeafPlan;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** The rows of a VALUES that reads the clock or the session, and so is not folded. */
@Value.Immutable
public abstract class ResolvedInlineTable extends LeafPlan {
  public abstract ImmutableList<ImmutableList<Expression>> rows();

  public abstract ImmutableList<Attribute> columns();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static ResolvedInlineTable of(
      ImmutableList<ImmutableList<Expression>> rows,
      ImmutableList<Attribute> columns,
      Origin origin) {
    return ImmutableResolvedInlineTable.create(rows, columns, origin);
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return rows().flatCollect(row -> row);
  }

  @Override
  public ResolvedInlineTable mapExpressions(UnaryOperator<Expression> change) {
    ImmutableList<ImmutableList<Expression>> rows = Nodes.mapRows(rows(), change);
    return rows == rows() ? this : of(rows, columns(), origin());
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    return columns();
  }

  @Override
  public void describe(Text text) {
    text.add("ResolvedInlineTable ").rows(rows()).add(", ").list(columns());
  }
}

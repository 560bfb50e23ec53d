package dev.touchstone.plan;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** Gives several rows for each row, one for each projection. */
@Value.Immutable
public abstract class Expand extends UnaryPlan {
  public abstract ImmutableList<ImmutableList<Expression>> projections();

  public abstract ImmutableList<Attribute> columns();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Expand of(
      ImmutableList<ImmutableList<Expression>> projections,
      ImmutableList<Attribute> columns,
      Plan child,
      Origin origin) {
    return ImmutableExpand.create(projections, columns, child, origin);
  }

  @Override
  public Expand withChild(Plan child) {
    return of(projections(), columns(), child, origin());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return projections().flatCollect(row -> row);
  }

  @Override
  public Expand mapExpressions(UnaryOperator<Expression> change) {
    ImmutableList<ImmutableList<Expression>> projections = Nodes.mapRows(projections(), change);
    return projections == projections() ? this : of(projections, columns(), child(), origin());
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    return columns();
  }

  @Override
  protected long deriveMaxRows() {
    long rows = child().maxRows();
    return rows == UNBOUNDED || rows > Long.MAX_VALUE / projections().size()
        ? UNBOUNDED
        : rows * projections().size();
  }

  @Override
  public ImmutableList<Attribute> hiddenOutput() {
    return Lists.immutable.empty();
  }

  @Override
  public void describe(Text text) {
    text.add("Expand ").rows(projections()).add(", ").list(columns());
  }
}

package dev.touchstone.plan.source;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Literal;
import dev.touchstone.plan.LeafPlan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** The rows of VALUES. */
@Value.Immutable
public abstract class LocalRelation extends LeafPlan {
  public abstract ImmutableList<Attribute> columns();

  public abstract ImmutableList<ImmutableList<Literal>> rows();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static LocalRelation of(
      ImmutableList<Attribute> columns, ImmutableList<ImmutableList<Literal>> rows, Origin origin) {
    return ImmutableLocalRelation.create(columns, rows, origin);
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    return columns();
  }

  @Override
  protected long deriveMaxRows() {
    return rows().size();
  }

  @Override
  public void describe(Text text) {
    if (rows().isEmpty() && columns().isEmpty()) {
      text.add("LocalRelation <empty>");
    } else {
      text.add(rows().isEmpty() ? "LocalRelation <empty>, " : "LocalRelation ").list(columns());
    }
  }
}

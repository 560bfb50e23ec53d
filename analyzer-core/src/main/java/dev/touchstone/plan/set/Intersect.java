package dev.touchstone.plan.set;

import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** The rows that both sides have. */
@Value.Immutable
public abstract class Intersect extends SetOperation {
  @Override
  public abstract Plan left();

  @Override
  public abstract Plan right();

  public abstract boolean isAll();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Intersect of(Plan left, Plan right, boolean isAll, Origin origin) {
    return ImmutableIntersect.create(left, right, isAll, origin);
  }

  @Override
  public Intersect withChildren(Plan left, Plan right) {
    return of(left, right, isAll(), origin());
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    return left()
        .output()
        .collectWithIndex(
            (column, i) ->
                column.withNullable(column.nullable() && right().output().get(i).nullable()));
  }

  @Override
  protected long deriveMaxRows() {
    return Math.min(left().maxRows(), right().maxRows());
  }

  @Override
  public void describe(Text text) {
    text.add(isAll() ? "Intersect All true" : "Intersect false");
  }
}

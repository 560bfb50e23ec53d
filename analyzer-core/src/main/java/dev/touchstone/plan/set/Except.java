package dev.touchstone.plan.set;

import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** The rows of the left side that the right side lacks. */
@Value.Immutable
public abstract class Except extends SetOperation {
  @Override
  public abstract Plan left();

  @Override
  public abstract Plan right();

  public abstract boolean isAll();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Except of(Plan left, Plan right, boolean isAll, Origin origin) {
    return ImmutableExcept.create(left, right, isAll, origin);
  }

  @Override
  public Except withChildren(Plan left, Plan right) {
    return of(left, right, isAll(), origin());
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    return left().output();
  }

  @Override
  protected long deriveMaxRows() {
    return left().maxRows();
  }

  @Override
  public void describe(Text text) {
    text.add(isAll() ? "Except All true" : "Except false");
  }
}

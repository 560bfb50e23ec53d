package dev.touchstone.plan.cte;

import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.LeafPlan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** One use of a CTE, with columns of its own. */
@Value.Immutable
public abstract class CteRelationRef extends LeafPlan {
  public abstract int id();

  public abstract ImmutableList<Attribute> columns();

  public abstract long rowBound();

  /** Whether LIMIT ALL lifts the limit on the rows of a recursion. */
  public abstract boolean isUnlimited();

  public abstract boolean isStreaming();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static CteRelationRef of(
      int id, ImmutableList<Attribute> columns, long rowBound, boolean isStreaming, Origin origin) {
    return ImmutableCteRelationRef.create(id, columns, rowBound, false, isStreaming, origin);
  }

  public CteRelationRef unlimited() {
    return ImmutableCteRelationRef.create(
        id(), columns(), rowBound(), true, isStreaming(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return Trait.CTE_REFERENCE
        | (Trait.of(columns()) & Trait.UNKNOWN)
        | Trait.when(isStreaming(), Trait.STREAMING);
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    return columns();
  }

  @Override
  protected long deriveMaxRows() {
    return rowBound();
  }

  @Override
  protected boolean isOperation() {
    return false;
  }

  @Override
  public void describe(Text text) {
    text.add("CTERelationRef ")
        .add(id())
        .add(", true, ")
        .list(columns())
        .add(", " + isStreaming() + ", false");
    if (rowBound() != UNBOUNDED) {
      text.add(", ").add(rowBound());
    }
    text.add(isUnlimited() ? ", true" : "");
  }
}

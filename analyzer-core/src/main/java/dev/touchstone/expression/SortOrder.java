package dev.touchstone.expression;

import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.DataType;
import org.immutables.value.Value;

/** A key of ORDER BY, with its direction. */
@Value.Immutable
public abstract class SortOrder extends UnaryExpression {
  @Override
  public abstract Expression child();

  public abstract boolean ascending();

  public abstract boolean nullsFirst();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static SortOrder of(
      Expression child, boolean ascending, boolean nullsFirst, Origin origin) {
    return ImmutableSortOrder.create(child, ascending, nullsFirst, origin);
  }

  @Override
  public SortOrder withChild(Expression child) {
    return of(child, ascending(), nullsFirst(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.NOT_FOLDABLE;
  }

  @Override
  public DataType dataType() {
    return child().dataType();
  }

  @Override
  public void describe(Text text) {
    text.add(child())
        .add(ascending() ? " ASC" : " DESC")
        .add(nullsFirst() ? " NULLS FIRST" : " NULLS LAST");
  }
}

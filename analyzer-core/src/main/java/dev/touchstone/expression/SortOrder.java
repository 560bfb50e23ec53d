package dev.touchstone.expression;

import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.DataType;
import dev.touchstone.type.value.Values;
import org.immutables.value.Value;
import org.jspecify.annotations.Nullable;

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

  /** The order of two of the key's values. */
  public int compare(@Nullable Object a, @Nullable Object b) {
    boolean isNatural = (a == null || b == null) ? nullsFirst() : ascending();
    return isNatural ? Values.compare(a, b, dataType()) : Values.compare(b, a, dataType());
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

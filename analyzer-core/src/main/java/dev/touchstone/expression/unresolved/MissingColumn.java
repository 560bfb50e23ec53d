package dev.touchstone.expression.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.UnaryExpression;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.DataType;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** A name bound to a column that lies below the operator's child, and has yet to be brought up. */
@Value.Immutable
public abstract class MissingColumn extends UnaryExpression {
  /** Where the column was found. */
  public enum Source {
    /** Among the keys that a USING or NATURAL join hides. */
    HIDDEN,
    /**
     * In the input of the aggregate below: it counts only as a key or inside an aggregate function.
     */
    AGGREGATE_INPUT,
    /** In a select list further down, which ORDER BY and WHERE may reach. */
    BELOW
  }

  /** The column, or a field of it. */
  @Override
  public abstract Expression child();

  public abstract Source source();

  public abstract ImmutableList<String> nameParts();

  public static MissingColumn of(
      Expression child, Source source, ImmutableList<String> nameParts, Origin origin) {
    return ImmutableMissingColumn.of(child, source, nameParts, origin);
  }

  @Override
  public MissingColumn withChild(Expression child) {
    return of(child, source(), nameParts(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.PENDING | Trait.MISSING_COLUMN;
  }

  @Override
  public DataType dataType() {
    return child().dataType();
  }

  @Override
  public void describe(Text text) {
    text.add(child());
  }
}

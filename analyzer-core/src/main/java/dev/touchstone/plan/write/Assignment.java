package dev.touchstone.plan.write;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.GetStructField;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** Gives a value to a column of the target, or to a field of one. */
@Value.Immutable
public abstract class Assignment extends Expression {
  /** An {@link AssignmentKey}. */
  public abstract Expression key();

  public abstract Expression value();

  /** Whether the value has been converted to the type of the key. */
  public abstract boolean isStored();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Assignment of(Expression key, Expression value, boolean isStored, Origin origin) {
    return ImmutableAssignment.create(key, value, isStored, origin);
  }

  public static Assignment of(Expression column, Expression value) {
    return of(AssignmentKey.of(column, column.origin()), value, false, column.origin());
  }

  /** The column or the field. */
  public Expression assigned() {
    return ((AssignmentKey) key()).child();
  }

  /** The column that is assigned, or whose field is. */
  public Attribute column() {
    return key().find(Trait.COLUMN, Attribute.class).getFirst();
  }

  /** The name of the column, then those of the fields. */
  public ImmutableList<String> path() {
    return pathOf(assigned());
  }

  private static ImmutableList<String> pathOf(Expression part) {
    return part instanceof GetStructField field
        ? pathOf(field.child()).newWith(field.name())
        : Lists.immutable.of(((Attribute) part).name());
  }

  public Assignment withValue(Expression value, boolean isStored) {
    return of(key(), value, isStored, origin());
  }

  @Override
  public ImmutableList<Expression> children() {
    return Lists.immutable.of(key(), value());
  }

  @Override
  public Expression mapChildren(UnaryOperator<Expression> change) {
    Expression key = change.apply(key());
    Expression value = change.apply(value());
    return key == key() && value == value() ? this : of(key, value, isStored(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.when(!isStored(), Trait.TO_RESOLVE);
  }

  @Override
  public void describe(Text text) {
    if (text.isName()) {
      text.join(children(), " = ");
    } else {
      text.call("assignment", children());
    }
  }
}

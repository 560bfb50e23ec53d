package dev.touchstone.expression;

import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.DataType;
import org.immutables.value.Value;

/** A parameter of a lambda. */
@Value.Immutable
public abstract class LambdaVariable extends LeafExpression {
  public abstract String name();

  @Override
  public abstract DataType dataType();

  public abstract boolean isNullable();

  public abstract int id();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static LambdaVariable of(
      String name, DataType dataType, boolean isNullable, int id, Origin origin) {
    return ImmutableLambdaVariable.create(name, dataType, isNullable, id, origin);
  }

  @Override
  protected int traitsOver(int below) {
    return Trait.NOT_FOLDABLE;
  }

  @Override
  protected boolean mayBeNull() {
    return isNullable();
  }

  @Override
  public void describe(Text text) {
    if (text.isName()) {
      text.add("namedlambdavariable()");
    } else {
      Attribute.describeId(text.add("lambda ").add(name()), id(), dataType());
    }
  }
}

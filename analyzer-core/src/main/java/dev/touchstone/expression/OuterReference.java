package dev.touchstone.expression;

import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.DataType;
import org.immutables.value.Value;

/** A column of the enclosing query, inside a subquery. */
@Value.Immutable
public abstract class OuterReference extends LeafExpression implements NamedExpression {
  public abstract Attribute column();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static OuterReference of(Attribute column, Origin origin) {
    return ImmutableOuterReference.create(column, origin);
  }

  @Override
  public String name() {
    return column().name();
  }

  @Override
  public int id() {
    return column().id();
  }

  @Override
  public Attribute toAttribute() {
    return column();
  }

  @Override
  protected int traitsOver(int below) {
    return Trait.OUTER_REFERENCE | Trait.NOT_FOLDABLE;
  }

  @Override
  public DataType dataType() {
    return column().dataType();
  }

  @Override
  protected boolean mayBeNull() {
    return column().nullable();
  }

  @Override
  public void describe(Text text) {
    text.add("outer(");
    if (text.isName()) {
      text.add(Identifiers.dotted(column().qualifier().newWith(name())));
    } else {
      text.add(column());
    }
    text.add(")");
  }
}

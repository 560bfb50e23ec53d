package dev.touchstone.expression;

import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.immutables.value.Value;

/** A column of the enclosing query, inside a subquery. */
@Value.Immutable
public abstract class OuterReference extends MarkedColumn {
  @Override
  public abstract Attribute column();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static OuterReference of(Attribute column, Origin origin) {
    return ImmutableOuterReference.create(column, origin);
  }

  @Override
  protected int traitsOver(int below) {
    return Trait.OUTER_REFERENCE | Trait.NOT_FOLDABLE | (column().traits() & Trait.CHAR_COLUMN);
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

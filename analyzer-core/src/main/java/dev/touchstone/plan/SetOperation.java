package dev.touchstone.plan;

import dev.touchstone.expression.Attribute;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.Shapes;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** UNION, INTERSECT or EXCEPT. It is resolved once both sides have the same column types. */
public abstract class SetOperation extends BinaryPlan {
  @Override
  protected int traitsOver(int below) {
    boolean unresolved = (below & Trait.UNRESOLVED) != 0;
    return below | Trait.when(unresolved || !sidesAgree(), Trait.TO_RESOLVE);
  }

  private boolean sidesAgree() {
    return left()
        .output()
        .corresponds(right().output(), (l, r) -> Shapes.same(l.dataType(), r.dataType()));
  }

  @Override
  public final ImmutableList<Attribute> hiddenOutput() {
    return Lists.immutable.empty();
  }
}

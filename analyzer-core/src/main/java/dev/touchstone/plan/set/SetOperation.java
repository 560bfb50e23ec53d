package dev.touchstone.plan.set;

import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.BinaryPlan;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** UNION, INTERSECT or EXCEPT. It is resolved once both sides have the same column types. */
public abstract class SetOperation extends BinaryPlan {
  @Override
  protected int traitsOver(int below) {
    return unresolvedUntilSidesAgree(below);
  }

  @Override
  public final ImmutableList<Attribute> hiddenOutput() {
    return Lists.immutable.empty();
  }
}

package dev.touchstone.plan;

import dev.touchstone.expression.Attribute;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** An operator with one child, whose columns it passes on unless it says otherwise. */
public abstract class UnaryPlan extends Plan {
  public abstract Plan child();

  public abstract Plan withChild(Plan child);

  @Override
  public final ImmutableList<Plan> children() {
    return Lists.immutable.of(child());
  }

  @Override
  public final Plan mapChildren(UnaryOperator<Plan> change) {
    Plan child = change.apply(child());
    return child == child() ? this : withChild(child);
  }

  @Override
  protected final int childTraits() {
    return child().traits();
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    return child().output();
  }

  @Override
  protected long deriveMaxRows() {
    return child().maxRows();
  }
}

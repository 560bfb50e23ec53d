package dev.touchstone.plan.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** The WINDOW clause. Its definitions are resolved only where they are used. */
@Value.Immutable
public abstract class WithWindowDefinition extends UnaryPlan {
  public abstract ImmutableList<String> names();

  public abstract ImmutableList<Expression> definitions();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static WithWindowDefinition of(
      ImmutableList<String> names,
      ImmutableList<Expression> definitions,
      Plan child,
      Origin origin) {
    return ImmutableWithWindowDefinition.create(names, definitions, child, origin);
  }

  @Override
  public WithWindowDefinition withChild(Plan child) {
    return of(names(), definitions(), child, origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add("'WithWindowDefinition ").add(names().makeString("[", ", ", "]"));
  }
}

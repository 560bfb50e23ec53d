package dev.touchstone.plan;

import dev.touchstone.tree.Trait;
import dev.touchstone.type.Shapes;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** An operator with two children. */
public abstract class BinaryPlan extends Plan {
  public abstract Plan left();

  public abstract Plan right();

  public abstract Plan withChildren(Plan left, Plan right);

  @Override
  public final ImmutableList<Plan> children() {
    return Lists.immutable.of(left(), right());
  }

  @Override
  public final Plan mapChildren(UnaryOperator<Plan> change) {
    Plan left = change.apply(left());
    Plan right = change.apply(right());
    return left == left() && right == right() ? this : withChildren(left, right);
  }

  /** The traits of an operator that waits until both sides have as many columns, of one shape. */
  protected final int unresolvedUntilSidesAgree(int below) {
    boolean agree =
        (below & Trait.UNRESOLVED) == 0
            && left()
                .output()
                .corresponds(right().output(), (l, r) -> Shapes.same(l.dataType(), r.dataType()));
    return below | Trait.when(!agree, Trait.TO_RESOLVE);
  }

  @Override
  protected final int childTraits() {
    return left().traits() | right().traits();
  }
}

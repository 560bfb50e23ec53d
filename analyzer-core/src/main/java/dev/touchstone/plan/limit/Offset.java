package dev.touchstone.plan.limit;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import org.immutables.value.Value;

/** Skips the first rows. */
@Value.Immutable
public abstract class Offset extends RowCut {
  @Override
  public abstract Expression count();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Offset of(Expression count, Plan child, Origin origin) {
    return ImmutableOffset.create(count, child, origin);
  }

  @Override
  public Offset withChild(Plan child) {
    return of(count(), child, origin());
  }

  @Override
  protected Plan withCount(Expression count) {
    return of(count, child(), origin());
  }

  @Override
  protected long deriveMaxRows() {
    return child().maxRows() != UNBOUNDED
            && count() instanceof Literal literal
            && literal.value() instanceof Integer rows
        ? Math.max(0, child().maxRows() - rows)
        : UNBOUNDED;
  }

  @Override
  public void describe(Text text) {
    text.add("Offset ").add(count());
  }
}

package dev.touchstone.plan.limit;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import org.immutables.value.Value;

/** LIMIT. It always stands on a {@link LocalLimit} of the same count. */
@Value.Immutable
public abstract class GlobalLimit extends RowCut {
  @Override
  public abstract Expression count();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static GlobalLimit of(Expression count, Plan child, Origin origin) {
    return ImmutableGlobalLimit.create(count, child, origin);
  }

  @Override
  public GlobalLimit withChild(Plan child) {
    return of(count(), child, origin());
  }

  @Override
  protected Plan withCount(Expression count) {
    return of(count, child(), origin());
  }

  @Override
  protected long deriveMaxRows() {
    return count() instanceof Literal literal && literal.value() instanceof Integer rows
        ? rows
        : UNBOUNDED;
  }

  @Override
  public void describe(Text text) {
    text.add("GlobalLimit ").add(count());
  }
}

package dev.touchstone.plan.limit;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import org.immutables.value.Value;

/** The part of LIMIT that Spark applies to each partition. */
@Value.Immutable
public abstract class LocalLimit extends RowCut {
  @Override
  public abstract Expression count();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static LocalLimit of(Expression count, Plan child, Origin origin) {
    return ImmutableLocalLimit.create(count, child, origin);
  }

  @Override
  public LocalLimit withChild(Plan child) {
    return of(count(), child, origin());
  }

  @Override
  protected Plan withCount(Expression count) {
    return of(count, child(), origin());
  }

  @Override
  public void describe(Text text) {
    text.add("LocalLimit ").add(count());
  }
}

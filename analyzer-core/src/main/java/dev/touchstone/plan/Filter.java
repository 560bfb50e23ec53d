package dev.touchstone.plan;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import org.immutables.value.Value;

/** Keeps the rows for which the condition is true. */
@Value.Immutable
public abstract class Filter extends RowFilter {
  @Override
  public abstract Expression condition();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Filter of(Expression condition, Plan child, Origin origin) {
    return ImmutableFilter.create(condition, child, origin);
  }

  @Override
  public Filter withChild(Plan child) {
    return of(condition(), child, origin());
  }

  @Override
  protected Plan withCondition(Expression condition) {
    return of(condition, child(), origin());
  }

  @Override
  public void describe(Text text) {
    Attribute.describeCondition(condition(), text.add("Filter "));
  }
}

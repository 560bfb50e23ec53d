package dev.touchstone.plan;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** Keeps the rows for which the condition is true. */
@Value.Immutable
public abstract class Filter extends UnaryPlan {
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
  public ImmutableList<Expression> expressions() {
    return Lists.immutable.of(condition());
  }

  @Override
  public Filter mapExpressions(UnaryOperator<Expression> change) {
    Expression condition = change.apply(condition());
    return condition == condition() ? this : of(condition, child(), origin());
  }

  @Override
  public void describe(Text text) {
    Attribute.describeCondition(condition(), text.add("Filter "));
  }
}

package dev.touchstone.plan;

import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** The part of LIMIT that Spark applies to each partition. */
@Value.Immutable
public abstract class LocalLimit extends UnaryPlan {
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
  public ImmutableList<Expression> expressions() {
    return Lists.immutable.of(count());
  }

  @Override
  public LocalLimit mapExpressions(UnaryOperator<Expression> change) {
    Expression count = change.apply(count());
    return count == count() ? this : of(count, child(), origin());
  }

  @Override
  public void describe(Text text) {
    text.add("LocalLimit ").add(count());
  }
}

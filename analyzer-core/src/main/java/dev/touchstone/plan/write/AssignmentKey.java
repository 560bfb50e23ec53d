package dev.touchstone.plan.write;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.UnaryExpression;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import org.immutables.value.Value;

/** The left side of an assignment, whose name is looked up in the target alone. */
@Value.Immutable
public abstract class AssignmentKey extends UnaryExpression {
  @Override
  public abstract Expression child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static AssignmentKey of(Expression child, Origin origin) {
    return ImmutableAssignmentKey.create(child, origin);
  }

  @Override
  public Expression withChild(Expression child) {
    return of(child, origin());
  }

  @Override
  public void describe(Text text) {
    text.add(child());
  }
}

package dev.touchstone.plan.pipe;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.UnaryExpression;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.immutables.value.Value;

/** An item of a pipe operator, until it is known whether it aggregates. */
@Value.Immutable
public abstract class PipeExpression extends UnaryExpression {
  @Override
  public abstract Expression child();

  public abstract Clause clause();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static PipeExpression of(Expression child, Clause clause, Origin origin) {
    return ImmutablePipeExpression.create(child, clause, origin);
  }

  @Override
  public PipeExpression withChild(Expression child) {
    return of(child, clause(), origin());
  }

  /** The operators whose items are checked. */
  public enum Clause {
    SELECT,
    EXTEND,
    SET,
    AGGREGATE
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.call("pipeexpression", children());
  }
}

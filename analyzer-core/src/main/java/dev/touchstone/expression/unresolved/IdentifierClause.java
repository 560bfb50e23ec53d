package dev.touchstone.expression.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.UnaryExpression;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.immutables.value.Value;

/** {@code IDENTIFIER(text)}, where a column may stand. */
@Value.Immutable
public abstract class IdentifierClause extends UnaryExpression {
  @Override
  public abstract Expression child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static IdentifierClause of(Expression child, Origin origin) {
    return ImmutableIdentifierClause.create(child, origin);
  }

  @Override
  public IdentifierClause withChild(Expression child) {
    return of(child, origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.call("IDENTIFIER", children());
  }
}

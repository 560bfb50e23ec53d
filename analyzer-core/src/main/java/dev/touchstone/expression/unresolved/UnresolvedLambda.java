package dev.touchstone.expression.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.UnaryExpression;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** A lambda. Its body is closed to rules until its function gives the parameters their types. */
@Value.Immutable
public abstract class UnresolvedLambda extends UnaryExpression {
  @Override
  public abstract Expression child();

  public abstract ImmutableList<String> parameters();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedLambda of(
      Expression child, ImmutableList<String> parameters, Origin origin) {
    return ImmutableUnresolvedLambda.create(child, parameters, origin);
  }

  @Override
  public UnresolvedLambda withChild(Expression child) {
    return of(child, parameters(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    if (text.isName()) {
      text.add("lambdafunction(").add(child()).add(parameters().makeString(", ", ", ", ")"));
    } else {
      text.add(parameters().makeString("(", ", ", ") -> ")).add(child());
    }
  }
}

package dev.touchstone.expression;

import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.DataType;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** A lambda whose parameters have their types. Its body sees them before any column. */
@Value.Immutable
public abstract class LambdaFunction extends UnaryExpression {
  @Override
  public abstract Expression child();

  public abstract ImmutableList<LambdaVariable> parameters();

  /** Whether the query gave a plain value where a lambda was expected. */
  public abstract boolean hidden();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static LambdaFunction of(
      Expression child, ImmutableList<LambdaVariable> parameters, boolean hidden, Origin origin) {
    return ImmutableLambdaFunction.create(child, parameters, hidden, origin);
  }

  @Override
  public LambdaFunction withChild(Expression child) {
    return of(child, parameters(), hidden(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.NOT_FOLDABLE | Trait.LAMBDA;
  }

  @Override
  public DataType dataType() {
    return child().dataType();
  }

  @Override
  public void describe(Text text) {
    text.add("lambdafunction(")
        .add(child())
        .add(", ")
        .join(parameters(), ", ")
        .add(text.isName() ? ")" : ", " + hidden() + ")");
  }
}

package dev.touchstone.expression.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.UnaryExpression;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.type.DataType;
import org.immutables.value.Value;

/** {@code name => value}. */
@Value.Immutable
public abstract class NamedArgument extends UnaryExpression {
  @Override
  public abstract Expression child();

  public abstract String name();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static NamedArgument of(Expression child, String name, Origin origin) {
    return ImmutableNamedArgument.create(child, name, origin);
  }

  @Override
  public NamedArgument withChild(Expression child) {
    return of(child, name(), origin());
  }

  @Override
  public DataType dataType() {
    return child().dataType();
  }

  @Override
  public void describe(Text text) {
    text.add(name()).add(" => ").add(child());
  }
}

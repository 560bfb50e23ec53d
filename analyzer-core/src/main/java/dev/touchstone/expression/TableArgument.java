package dev.touchstone.expression;

import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.type.DataType;
import org.immutables.value.Value;

/**
 * {@code TABLE(query)} among the arguments of a table function. Its child gives each row as a
 * struct.
 */
@Value.Immutable
public abstract class TableArgument extends UnaryExpression {
  @Override
  public abstract Expression child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static TableArgument of(Expression child, Origin origin) {
    return ImmutableTableArgument.create(child, origin);
  }

  @Override
  public TableArgument withChild(Expression child) {
    return of(child, origin());
  }

  @Override
  public DataType dataType() {
    return child().dataType();
  }

  @Override
  public void describe(Text text) {
    text.add("functiontablesubqueryargumentexpression()");
  }
}

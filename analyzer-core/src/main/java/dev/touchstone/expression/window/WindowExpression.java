package dev.touchstone.expression.window;

import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.SortOrder;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.type.DataType;
import java.util.function.UnaryOperator;
import org.immutables.value.Value;

/** A function over a window, with its frame filled in. */
@Value.Immutable
public abstract class WindowExpression extends FunctionOverWindow {
  @Override
  public abstract Expression function();

  @Override
  public abstract Expression specification();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static WindowExpression of(Expression function, Expression specification, Origin origin) {
    return ImmutableWindowExpression.create(function, specification, origin);
  }

  @Override
  protected Expression withChildren(Expression function, Expression specification) {
    return of(function, specification, origin());
  }

  /** Changes what a child of a window reads: the arguments and the FILTER, or the keys. */
  public static Expression mapInputs(Expression part, UnaryOperator<Expression> change) {
    return part.mapChildren(
        child -> {
          boolean isFunction =
              part instanceof AggregateExpression aggregate && child == aggregate.function();
          if (isFunction || child instanceof SortOrder) {
            return mapInputs(child, change);
          }
          return child instanceof WindowFrame ? child : change.apply(child);
        });
  }

  public WindowSpecDefinition definition() {
    return (WindowSpecDefinition) specification();
  }

  @Override
  public DataType dataType() {
    return function().dataType();
  }

  @Override
  protected boolean mayBeNull() {
    return function().nullable();
  }

  @Override
  public void describe(Text text) {
    text.add(function()).add(text.isName() ? " OVER " : " ").add(specification());
  }
}

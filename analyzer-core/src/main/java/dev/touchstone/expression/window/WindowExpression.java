package dev.touchstone.expression.window;

import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.SortOrder;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.DataType;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** A function over a window, with its frame filled in. */
@Value.Immutable
public abstract class WindowExpression extends Expression {
  public abstract Expression function();

  public abstract Expression specification();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static WindowExpression of(Expression function, Expression specification, Origin origin) {
    return ImmutableWindowExpression.create(function, specification, origin);
  }

  @Override
  public ImmutableList<Expression> children() {
    return Lists.immutable.of(function(), specification());
  }

  @Override
  public Expression mapChildren(UnaryOperator<Expression> change) {
    Expression function = change.apply(function());
    Expression specification = change.apply(specification());
    return function == function() && specification == specification()
        ? this
        : of(function, specification, origin());
  }

  @Override
  protected int traitsOver(int below) {
    return traitsOf(function(), specification());
  }

  /** The function itself is the window's, but an aggregate in its arguments is the query's. */
  public static int traitsOf(Expression function, Expression specification) {
    Expression call =
        function instanceof AggregateExpression aggregate ? aggregate.function() : function;
    int own = function.traits() & ~(Trait.AGGREGATE | Trait.WINDOW_FUNCTION);
    int all = own | Trait.of(call.children()) | specification.traits();
    return (all & ~Trait.NULLABLE) | Trait.WINDOW | Trait.NOT_FOLDABLE;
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

package dev.touchstone.expression;

import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.DataType;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** A call of an aggregate function, with its DISTINCT and its FILTER. */
@Value.Immutable
public abstract class AggregateExpression extends Expression {
  /** A {@link Call} of an aggregate routine. */
  public abstract Expression function();

  public abstract boolean distinct();

  public abstract Optional<Expression> filter();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static AggregateExpression of(
      Expression function, boolean distinct, Optional<Expression> filter, Origin origin) {
    return ImmutableAggregateExpression.create(function, distinct, filter, origin);
  }

  @Override
  public ImmutableList<Expression> children() {
    return filter().isPresent()
        ? Lists.immutable.of(function(), filter().get())
        : Lists.immutable.of(function());
  }

  @Override
  public Expression mapChildren(UnaryOperator<Expression> change) {
    Expression function = change.apply(function());
    Optional<Expression> filter = Nodes.map(filter(), change);
    return function == function() && filter == filter()
        ? this
        : of(function, distinct(), filter, origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.AGGREGATE;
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
    if (distinct()) {
      String call =
          new Text(text.isName() ? Text.Style.NAME : Text.Style.PLAN).add(function()).toString();
      int open = call.indexOf('(') + 1;
      text.add(call.substring(0, open))
          .add(text.isName() ? "DISTINCT " : "distinct ")
          .add(call.substring(open));
    } else {
      text.add(function());
    }
    filter().ifPresent(filter -> text.add(" FILTER (WHERE ").add(filter).add(")"));
  }
}

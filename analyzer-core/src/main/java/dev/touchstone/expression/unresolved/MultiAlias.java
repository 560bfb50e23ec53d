package dev.touchstone.expression.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.UnaryExpression;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** A generator in a select list, with {@code AS (a, b)} or with no names. */
@Value.Immutable
public abstract class MultiAlias extends UnaryExpression {
  @Override
  public abstract Expression child();

  public abstract ImmutableList<String> names();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static MultiAlias of(Expression child, ImmutableList<String> names, Origin origin) {
    return ImmutableMultiAlias.create(child, names, origin);
  }

  @Override
  public MultiAlias withChild(Expression child) {
    return of(child, names(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add(child()).add(names().makeString(" AS (", ", ", ")"));
  }
}

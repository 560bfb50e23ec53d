package dev.touchstone.expression.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.LeafExpression;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.Optional;
import java.util.function.Supplier;
import org.immutables.value.Value;

/** The word DEFAULT in a write. It is a keyword only where no column has that name. */
@Value.Immutable
public abstract class UnresolvedDefault extends LeafExpression {
  public abstract UnresolvedAttribute word();

  /** Whether it is a whole value, and no part of an expression. */
  public abstract boolean standsAlone();

  /** The default, once the column that it fills is known. */
  public abstract Optional<Expression> value();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedDefault of(
      UnresolvedAttribute word, boolean standsAlone, Optional<Expression> value, Origin origin) {
    return ImmutableUnresolvedDefault.create(word, standsAlone, value, origin);
  }

  /** Marks each such word in a value of a row, a select list or an assignment. */
  public static Expression markIn(Expression item, Supplier<Optional<Expression>> value) {
    if (item instanceof UnresolvedAlias alias
        && alias.naming() != UnresolvedAlias.Naming.EXPLICIT) {
      Expression marked = markIn(alias.child(), value);
      return marked == alias.child() ? alias : alias.withChild(marked);
    }
    return item.replace(
        Trait.UNRESOLVED,
        part ->
            UnresolvedAttribute.is(part, "DEFAULT")
                ? of((UnresolvedAttribute) part, part == item, value.get(), part.origin())
                : part);
  }

  public UnresolvedDefault withValue(Expression value) {
    return of(word(), standsAlone(), Optional.of(value), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add(word());
  }
}

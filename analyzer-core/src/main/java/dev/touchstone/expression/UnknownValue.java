package dev.touchstone.expression;

import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.UnknownType;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/**
 * A value of the unknown type: a mistake that has been reported, something that is not given, a
 * column of an open relation, or a call over one of those.
 */
@Value.Immutable
public abstract class UnknownValue extends Expression {
  /** What the column of {@link UnknownType#COLUMNS} is called. */
  public static final String OTHER_COLUMNS = "*";

  /** The column or the function, as it was written. Empty for text that could not be read. */
  public abstract String name();

  @Override
  public abstract UnknownType dataType();

  @Override
  public abstract ImmutableList<Expression> children();

  /**
   * Whether the operands are only here to be checked, and go once they are resolved. What we do not
   * know may aggregate them, so they say nothing about the grouping.
   */
  public abstract boolean absorbs();

  /**
   * What it is computed from beside its children, for lineage: operands that are gone, or the
   * columns of open relations that it may be, under the name that it has there.
   */
  @Value.Auxiliary
  public abstract ImmutableList<Expression> absorbed();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnknownValue of(
      String name,
      UnknownType type,
      ImmutableList<Expression> operands,
      boolean absorbs,
      Origin origin) {
    return ImmutableUnknownValue.create(
        name, type, operands, absorbs, Lists.immutable.empty(), origin);
  }

  public UnknownValue absorbing(ImmutableList<? extends Expression> more) {
    return ImmutableUnknownValue.create(
        name(), dataType(), children(), absorbs(), absorbed().newWithAll(more), origin());
  }

  public static UnknownValue named(String name, Origin origin) {
    return of(name, UnknownType.VALUE, Lists.immutable.empty(), false, origin);
  }

  /** For a clause with a syntax error. */
  public static UnknownValue unread(Origin origin) {
    return named("", origin);
  }

  /** As an item of a select list, any number of columns. */
  public static UnknownValue columns(Origin origin) {
    return of(OTHER_COLUMNS, UnknownType.COLUMNS, Lists.immutable.empty(), false, origin);
  }

  /** What is given a name is one column of that name, whatever it was meant to be. */
  public static Expression underName(Expression value, String name) {
    return UnknownType.hidesNames(value.dataType())
        ? of(name, UnknownType.VALUE, Lists.immutable.of(value), false, value.origin())
        : value;
  }

  /** Whether the expression is resolved, and of the unknown type. */
  public static boolean isTypeOf(Expression value) {
    return value.has(Trait.UNKNOWN)
        && value.isResolved()
        && value.dataType() instanceof UnknownType;
  }

  @Override
  public Expression mapChildren(UnaryOperator<Expression> change) {
    ImmutableList<Expression> operands = Nodes.map(children(), change);
    return operands == children()
        ? this
        : of(name(), dataType(), operands, absorbs(), origin()).absorbing(absorbed());
  }

  @Override
  protected int traitsOver(int below) {
    int own = Trait.UNKNOWN | Trait.NOT_FOLDABLE;
    return absorbs()
        ? (below & Trait.OF_PLANS) | (below & Trait.SUBQUERY) | own | Trait.TO_RESOLVE
        : below | own;
  }

  @Override
  protected boolean mayBeNull() {
    return true;
  }

  @Override
  public void describe(Text text) {
    if (children().isEmpty()) {
      text.add(name());
    } else {
      text.call(name(), children());
    }
  }
}

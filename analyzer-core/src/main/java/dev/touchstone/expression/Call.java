package dev.touchstone.expression;

import dev.touchstone.config.Settings;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.DataType;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** A function or an operator, bound to its routine, with its arguments coerced and checked. */
@Value.Immutable
public abstract class Call extends Expression {
  public abstract Routine routine();

  public abstract ImmutableList<Expression> arguments();

  @Override
  public abstract DataType dataType();

  /** The arguments before any rule replaced them. */
  @Value.Auxiliary
  abstract ImmutableList<Expression> boundArguments();

  /** The settings that it was bound under, which in a view are the view's. */
  @Value.Auxiliary
  public abstract Settings settings();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Call of(
      Routine routine,
      ImmutableList<Expression> arguments,
      DataType dataType,
      Settings settings,
      Origin origin) {
    return ImmutableCall.create(routine, arguments, dataType, arguments, settings, origin);
  }

  @Override
  public ImmutableList<Expression> children() {
    return visitsFirstLast() ? rotated(arguments(), 1) : arguments();
  }

  @Override
  public Expression mapChildren(UnaryOperator<Expression> change) {
    ImmutableList<Expression> before = children();
    ImmutableList<Expression> after = Nodes.map(before, change);
    if (after == before) {
      return this;
    }
    ImmutableList<Expression> arguments =
        visitsFirstLast() ? rotated(after, after.size() - 1) : after;
    return ImmutableCall.create(
        routine(), arguments, dataType(), boundArguments(), settings(), origin());
  }

  private boolean visitsFirstLast() {
    return (routine().traits() & Trait.FIRST_ARGUMENT_LAST) != 0;
  }

  private static ImmutableList<Expression> rotated(ImmutableList<Expression> list, int by) {
    return Nodes.concat(list.drop(by), list.take(by));
  }

  @Override
  protected int childTraits() {
    return Trait.of(arguments());
  }

  /** The same call bound anew, to arguments that change nothing about its type. */
  public Call withArguments(ImmutableList<Expression> arguments) {
    return of(routine(), arguments, dataType(), settings(), origin());
  }

  public static boolean is(Expression expression, Routine.Kind kind) {
    return expression instanceof Call call && call.routine().kind() == kind;
  }

  public boolean is(Operator operator) {
    return routine().name().equals(operator.routineName());
  }

  @Override
  protected int traitsOver(int below) {
    int own = routine().traits();
    boolean folds = (own & Trait.OF_TYPES_ALONE) != 0;
    return (folds ? below & ~(Trait.NOT_FOLDABLE | Trait.REPLACEABLE) : below)
        | own
        | switch (routine().kind()) {
          case SCALAR -> 0;
          case AGGREGATE -> Trait.NOT_FOLDABLE;
          case WINDOW -> Trait.WINDOW_FUNCTION | Trait.NOT_FOLDABLE;
          case GENERATOR -> Trait.GENERATOR | Trait.NOT_FOLDABLE;
        };
  }

  @Override
  protected boolean mayBeNull() {
    return routine().nullable(this);
  }

  @Override
  public void describe(Text text) {
    boolean isFrozen =
        (routine().traits() & Trait.FROZEN_TEXT) != 0 && boundArguments() != arguments();
    routine().describe(isFrozen ? withArguments(boundArguments()) : this, text);
  }
}

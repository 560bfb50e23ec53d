package dev.touchstone.expression.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** A call by name. */
@Value.Immutable
public abstract class UnresolvedFunction extends Expression {
  public abstract ImmutableList<String> nameParts();

  public abstract ImmutableList<Expression> arguments();

  public abstract boolean distinct();

  public abstract Optional<Expression> filter();

  /** True for IGNORE NULLS, false for RESPECT NULLS. */
  public abstract Optional<Boolean> ignoreNulls();

  public abstract ImmutableList<Expression> withinGroup();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedFunction of(
      ImmutableList<String> nameParts,
      ImmutableList<Expression> arguments,
      boolean distinct,
      Optional<Expression> filter,
      Optional<Boolean> ignoreNulls,
      ImmutableList<Expression> withinGroup,
      Origin origin) {
    return ImmutableUnresolvedFunction.create(
        nameParts, arguments, distinct, filter, ignoreNulls, withinGroup, origin);
  }

  public UnresolvedFunction withArguments(ImmutableList<Expression> arguments) {
    return arguments == arguments()
        ? this
        : of(nameParts(), arguments, distinct(), filter(), ignoreNulls(), withinGroup(), origin());
  }

  @Override
  public ImmutableList<Expression> children() {
    return Nodes.concat(Nodes.concat(arguments(), Nodes.listOf(filter())), withinGroup());
  }

  @Override
  public Expression mapChildren(UnaryOperator<Expression> change) {
    ImmutableList<Expression> arguments = Nodes.map(arguments(), change);
    Optional<Expression> filter = Nodes.map(filter(), change);
    ImmutableList<Expression> withinGroup = Nodes.map(withinGroup(), change);
    return arguments == arguments() && filter == filter() && withinGroup == withinGroup()
        ? this
        : of(nameParts(), arguments, distinct(), filter, ignoreNulls(), withinGroup, origin());
  }

  public static UnresolvedFunction of(
      String name, ImmutableList<Expression> arguments, Origin origin) {
    return of(Lists.immutable.of(name), arguments, origin);
  }

  /** A call with nothing but its arguments. */
  public static UnresolvedFunction of(
      ImmutableList<String> nameParts, ImmutableList<Expression> arguments, Origin origin) {
    return of(
        nameParts,
        arguments,
        false,
        Optional.empty(),
        Optional.empty(),
        Lists.immutable.empty(),
        origin);
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add(text.isName() ? "" : "'").call(Identifiers.dotted(nameParts()), arguments());
  }
}

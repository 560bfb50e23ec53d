package dev.touchstone.plan.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** BIN BY, as it is written. */
@Value.Immutable
public abstract class UnresolvedBinBy extends UnaryPlan {
  /** The keywords that name the added columns. In lower case they are the names by default. */
  public static final ImmutableList<String> ADDED =
      Lists.immutable.of("BIN_START", "BIN_END", "BIN_DISTRIBUTE_RATIO");

  /** The start of the range, its end, then the columns to distribute. */
  public abstract ImmutableList<Expression> columns();

  public abstract Expression width();

  public abstract Optional<Expression> alignment();

  /** One for each of {@link #ADDED}. */
  public abstract ImmutableList<String> names();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedBinBy of(
      ImmutableList<Expression> columns,
      Expression width,
      Optional<Expression> alignment,
      ImmutableList<String> names,
      Plan child,
      Origin origin) {
    return ImmutableUnresolvedBinBy.create(columns, width, alignment, names, child, origin);
  }

  @Override
  public Plan withChild(Plan child) {
    return of(columns(), width(), alignment(), names(), child, origin());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return columns().newWith(width()).newWithAll(Nodes.listOf(alignment()));
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expression> change) {
    ImmutableList<Expression> columns = Nodes.map(columns(), change);
    Expression width = change.apply(width());
    Optional<Expression> alignment = Nodes.map(alignment(), change);
    return columns == columns() && width == width() && alignment == alignment()
        ? this
        : of(columns, width, alignment, names(), child(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add("'UnresolvedBinBy ").list(expressions());
  }
}

package dev.touchstone.expression.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** ROLLUP, CUBE or GROUPING SETS in a GROUP BY. */
@Value.Immutable
public abstract class GroupingSets extends Expression {
  /** How the sets are combined. */
  public enum Kind {
    ROLLUP,
    CUBE,
    SETS
  }

  public abstract Kind kind();

  /**
   * A single expression is a set of one. In GROUPING SETS, a set may be one nested node of this
   * kind.
   */
  public abstract ImmutableList<ImmutableList<Expression>> sets();

  /** The keys before the older form {@code GROUP BY a, b GROUPING SETS (...)}. */
  public abstract ImmutableList<Expression> groupBy();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static GroupingSets of(
      Kind kind,
      ImmutableList<ImmutableList<Expression>> sets,
      ImmutableList<Expression> groupBy,
      Origin origin) {
    return ImmutableGroupingSets.create(kind, sets, groupBy, origin);
  }

  @Override
  public ImmutableList<Expression> children() {
    return Nodes.concat(sets().flatCollect(row -> row), groupBy());
  }

  @Override
  public Expression mapChildren(UnaryOperator<Expression> change) {
    ImmutableList<ImmutableList<Expression>> sets = Nodes.mapRows(sets(), change);
    ImmutableList<Expression> groupBy = Nodes.map(groupBy(), change);
    return sets == sets() && groupBy == groupBy() ? this : of(kind(), sets, groupBy, origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE | Trait.GROUPING;
  }

  @Override
  public void describe(Text text) {
    text.call(kind().name().toLowerCase(Locale.ROOT), children());
  }
}

package dev.touchstone.plan.time;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.NamedExpression;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import java.time.ZoneId;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/**
 * Gives a row once for each bin that its range of time overlaps, with that bin's share of some of
 * its values.
 */
@Value.Immutable
public abstract class BinBy extends UnaryPlan {
  /**
   * Where the bins lie, in microseconds.
   *
   * @param zone the session's, unless the timestamps have none
   */
  public record Grid(long width, long alignment, Optional<ZoneId> zone) {}

  public abstract Grid grid();

  /** The start of the range, its end, then the columns to distribute. */
  public abstract ImmutableList<Expression> columns();

  /** The column that takes the place of each distributed one. */
  public abstract ImmutableList<Attribute> shares();

  /** The bin's start and end, and the part of the range that falls in it. */
  public abstract ImmutableList<Attribute> added();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static BinBy of(
      Grid grid,
      ImmutableList<Expression> columns,
      ImmutableList<Attribute> shares,
      ImmutableList<Attribute> added,
      Plan child,
      Origin origin) {
    return ImmutableBinBy.create(grid, columns, shares, added, child, origin);
  }

  @Override
  public Plan withChild(Plan child) {
    return of(grid(), columns(), shares(), added(), child, origin());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return columns();
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expression> change) {
    ImmutableList<Expression> columns = Nodes.map(columns(), change);
    return columns == columns() ? this : of(grid(), columns, shares(), added(), child(), origin());
  }

  public ImmutableList<Expression> range() {
    return columns().take(2);
  }

  public ImmutableList<Expression> distributed() {
    return columns().drop(2);
  }

  /** The share that takes a column's place, or else the column. */
  public Attribute inPlaceOf(Attribute column) {
    int at = distributed().detectIndex(each -> ((NamedExpression) each).id() == column.id());
    return at < 0 ? column : shares().get(at);
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    return Nodes.concat(child().output().collect(this::inPlaceOf), added());
  }

  @Override
  protected long deriveMaxRows() {
    return UNBOUNDED;
  }

  @Override
  public void describe(Text text) {
    text.add("BinBy ").add(grid().width()).add(", ");
    range().each(bound -> text.add(bound).add(": " + bound.dataType().catalogString() + ", "));
    text.add(grid().alignment())
        .add(", ")
        .list(distributed())
        .add(", ")
        .list(shares())
        .add(", ")
        .list(added());
    grid().zone().ifPresent(zone -> text.add(", " + zone.getId()));
  }
}

package dev.touchstone.plan.set;

import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.Distinct;
import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.Shapes;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** The rows of both sides. UNION without ALL is a {@link Distinct} above it. */
@Value.Immutable
public abstract class Union extends SetOperation {
  @Override
  public abstract Plan left();

  @Override
  public abstract Plan right();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Union of(Plan left, Plan right, Origin origin) {
    return ImmutableUnion.create(left, right, origin);
  }

  @Override
  public Union withChildren(Plan left, Plan right) {
    return of(left, right, origin());
  }

  /** The left side's columns, able to hold the right side's values too. */
  public static ImmutableList<Attribute> merge(
      ImmutableList<Attribute> left, ImmutableList<Attribute> right) {
    return left.collectWithIndex(
        (column, i) ->
            column
                .withNullable(column.nullable() || right.get(i).nullable())
                .withDataType(Shapes.merge(column.dataType(), right.get(i).dataType())));
  }

  /** Whether a side gives one column twice, which Spark does not leave so under a union. */
  public static boolean repeatsColumn(Plan side) {
    ImmutableList<Attribute> columns = side.output();
    return columns.size() > 1 && Attribute.ids(columns).size() < columns.size();
  }

  @Override
  protected int traitsOver(int below) {
    return super.traitsOver(below)
        | Trait.when(repeatsColumn(left()) || repeatsColumn(right()), Trait.PENDING);
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    return merge(left().output(), right().output());
  }

  @Override
  protected long deriveMaxRows() {
    return left().maxRows() == UNBOUNDED || right().maxRows() == UNBOUNDED
        ? UNBOUNDED
        : Math.max(UNBOUNDED, left().maxRows() + right().maxRows());
  }

  @Override
  public void describe(Text text) {
    text.add("Union false, false");
  }
}

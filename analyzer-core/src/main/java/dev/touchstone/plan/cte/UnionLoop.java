package dev.touchstone.plan.cte;

import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.BinaryPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.set.Union;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import java.util.OptionalInt;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/**
 * A recursive CTE: the rows of the left side, then those that the right side makes of the last
 * round's.
 */
@Value.Immutable
public abstract class UnionLoop extends BinaryPlan {
  public abstract int id();

  @Override
  public abstract Plan left();

  @Override
  public abstract Plan right();

  public abstract ImmutableList<Integer> columnIds();

  public abstract OptionalInt maxDepth();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnionLoop of(
      int id,
      Plan left,
      Plan right,
      ImmutableList<Integer> columnIds,
      OptionalInt maxDepth,
      Origin origin) {
    return ImmutableUnionLoop.create(id, left, right, columnIds, maxDepth, origin);
  }

  @Override
  public UnionLoop withChildren(Plan left, Plan right) {
    return of(id(), left, right, columnIds(), maxDepth(), origin());
  }

  @Override
  protected int traitsOver(int below) {
    return unresolvedUntilSidesAgree(below);
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    ImmutableList<Attribute> columns = Union.merge(left().output(), right().output());
    return columns.collectWithIndex((column, i) -> column.withId(columnIds().get(i)));
  }

  @Override
  public ImmutableList<Attribute> hiddenOutput() {
    return Lists.immutable.empty();
  }

  @Override
  public void describe(Text text) {
    text.add("UnionLoop ").add(id());
    maxDepth().ifPresent(depth -> text.add(", ").add(depth));
  }
}

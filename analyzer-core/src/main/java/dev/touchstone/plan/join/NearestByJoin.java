package dev.touchstone.plan.join;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.BinaryPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** Pairs each row of the left side with the few of the right that rank best for it. */
@Value.Immutable
public abstract class NearestByJoin extends BinaryPlan {
  /** How many rows to take, and whether a low rank or a high one is the better. */
  public record Search(boolean isApproximate, int count, boolean isByDistance) {}

  @Override
  public abstract Plan left();

  @Override
  public abstract Plan right();

  public abstract JoinType type();

  public abstract Search search();

  public abstract Expression rank();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static NearestByJoin of(
      Plan left, Plan right, JoinType type, Search search, Expression rank, Origin origin) {
    return ImmutableNearestByJoin.create(left, right, type, search, rank, origin);
  }

  @Override
  public NearestByJoin withChildren(Plan left, Plan right) {
    return of(left, right, type(), search(), rank(), origin());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return Lists.immutable.of(rank());
  }

  @Override
  public NearestByJoin mapExpressions(UnaryOperator<Expression> change) {
    Expression rank = change.apply(rank());
    return rank == rank() ? this : of(left(), right(), type(), search(), rank, origin());
  }

  /** Spark lets both sides be NULL, whatever the type of the join. */
  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    return JoinType.FULL_OUTER.output(left().output(), right().output());
  }

  @Override
  protected int traitsOver(int below) {
    return below & ~Trait.HIDDEN_OUTPUT;
  }

  @Override
  public void describe(Text text) {
    text.add("NearestByJoin ")
        .add(type().planText())
        .add(", ")
        .add(search().isApproximate())
        .add(", " + search().count() + ", ")
        .add(rank())
        .add(search().isByDistance() ? ", NearestByDistance" : ", NearestBySimilarity");
  }
}

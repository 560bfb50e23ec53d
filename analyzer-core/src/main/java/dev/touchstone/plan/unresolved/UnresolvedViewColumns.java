package dev.touchstone.plan.unresolved;

import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.StructField;
import org.immutables.value.Value;

/** Stands for the projection that fits the columns of a view's query to those of the view. */
@Value.Immutable
public abstract class UnresolvedViewColumns extends UnaryPlan {
  public abstract ViewDefinition definition();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedViewColumns of(ViewDefinition definition, Plan child, Origin origin) {
    return ImmutableUnresolvedViewColumns.create(definition, child, origin);
  }

  @Override
  public UnresolvedViewColumns withChild(Plan child) {
    return of(definition(), child, origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add("'UnresolvedViewColumns [")
        .add(definition().schema().fields().collect(StructField::name).makeString(", "))
        .add("]");
  }
}

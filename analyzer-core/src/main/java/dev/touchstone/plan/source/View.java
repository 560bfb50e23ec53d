package dev.touchstone.plan.source;

import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.immutables.value.Value;

/** One use of a view. Its body sees no name of the query around it. */
@Value.Immutable
public abstract class View extends UnaryPlan {
  public abstract ViewDefinition definition();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static View of(ViewDefinition definition, Plan child, Origin origin) {
    return ImmutableView.create(definition, child, origin);
  }

  @Override
  public View withChild(Plan child) {
    return of(definition(), child, origin());
  }

  @Override
  protected int traitsOver(int below) {
    return below & ~Trait.HIDDEN_OUTPUT;
  }

  @Override
  protected long deriveMaxRows() {
    return UNBOUNDED;
  }

  @Override
  public void describe(Text text) {
    text.add("View (")
        .add(Identifiers.quoted(definition().name()))
        .add(", ")
        .list(output())
        .add(")");
  }
}

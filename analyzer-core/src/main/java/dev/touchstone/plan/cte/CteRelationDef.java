package dev.touchstone.plan.cte;

import dev.touchstone.plan.Plan;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import java.util.OptionalInt;
import org.immutables.value.Value;

/** The definition of a CTE. */
@Value.Immutable
public abstract class CteRelationDef extends UnaryPlan {
  public abstract int id();

  public abstract String name();

  /** Whether it stands under WITH RECURSIVE. */
  public abstract boolean allowsRecursion();

  public abstract OptionalInt maxDepth();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static CteRelationDef of(
      int id,
      String name,
      boolean allowsRecursion,
      OptionalInt maxDepth,
      Plan child,
      Origin origin) {
    return ImmutableCteRelationDef.create(id, name, allowsRecursion, maxDepth, child, origin);
  }

  @Override
  public CteRelationDef withChild(Plan child) {
    return of(id(), name(), allowsRecursion(), maxDepth(), child, origin());
  }

  @Override
  public void describe(Text text) {
    text.add("CTERelationDef ").add(id()).add(", false");
    maxDepth().ifPresent(depth -> text.add(", ").add(depth));
  }
}

package dev.touchstone.check;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.plan.InvalidPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Gathers the faults of a rewritten plan, in the order in which Spark would meet them. */
public final class CheckAnalysis {
  private CheckAnalysis() {}

  public static ImmutableList<Fault> faults(Plan plan, Settings settings) {
    MutableList<Fault> faults = Lists.mutable.empty();
    collect(plan, faults);
    if (faults.isEmpty() && !plan.isResolved()) {
      faults.add(Fault.unsupported("a query that no rule resolves", plan.origin()));
    }
    return faults.sortThisBy(Fault::stage).toImmutable();
  }

  private static void collect(Plan plan, MutableList<Fault> faults) {
    plan.children().forEach(child -> collect(child, faults));
    if (plan instanceof InvalidPlan invalid) {
      faults.add(invalid.fault());
    }
    plan.expressions()
        .forEach(
            e ->
                e.forEach(
                    Trait.INVALID,
                    InvalidExpression.class,
                    invalid -> faults.add(invalid.fault())));
  }
}

package dev.touchstone.statement;

import dev.touchstone.plan.Plan;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** A statement that gives rows. */
public record Query(Plan plan) implements Statement {
  @Override
  public ImmutableList<Plan> queries() {
    return Lists.immutable.of(plan);
  }
}

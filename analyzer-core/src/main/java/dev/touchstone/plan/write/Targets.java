package dev.touchstone.plan.write;

import dev.touchstone.catalog.Table;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.cte.WithCte;
import dev.touchstone.plan.source.Relation;
import org.jspecify.annotations.Nullable;

/** Finds the table that a write goes to. */
public final class Targets {
  private Targets() {}

  /** What stands below the target's aliases, and below the padding of its CHAR columns. */
  public static Plan base(Plan target) {
    return target instanceof SubqueryAlias || target instanceof Project
        ? base(((UnaryPlan) target).child())
        : target;
  }

  /** The table, or null if the target's name is not bound to one. */
  public static @Nullable Table table(Plan target) {
    return base(target) instanceof Relation relation ? relation.table() : null;
  }

  /** The operator that writes, below the statement's WITH. */
  public static Plan command(Plan statement) {
    return statement instanceof WithCte with ? with.plan() : statement;
  }
}

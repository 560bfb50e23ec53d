package dev.touchstone.plan.write;

import dev.touchstone.catalog.Table;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.unresolved.UnresolvedStar;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.cte.WithCte;
import dev.touchstone.plan.source.ParsedQuery;
import dev.touchstone.plan.source.Relation;
import dev.touchstone.plan.source.View;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.type.StructField;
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

  /**
   * The table, or null if the target's name is bound neither to one nor to a temporary view of all
   * of one.
   */
  public static @Nullable Table table(Plan target) {
    Plan base = base(target);
    if (base instanceof View view
        && view.definition().name().size() == 1
        && showsAll(((ParsedQuery) view.definition().body()).plan())) {
      Table table = view.isResolved() ? table(view.child()) : null;
      return table != null
              && table
                  .schema()
                  .fields()
                  .collect(StructField::name)
                  .equals(view.output().collect(Attribute::name))
          ? table
          : null;
    }
    return base instanceof Relation relation ? relation.table() : null;
  }

  private static boolean showsAll(Plan query) {
    return query instanceof Project project
        && project.projectList().allSatisfy(UnresolvedStar.class::isInstance)
        && project.child() instanceof UnresolvedRelation;
  }

  /** The operator that writes, below the statement's WITH. */
  public static Plan command(Plan statement) {
    return statement instanceof WithCte with ? with.plan() : statement;
  }
}

package dev.touchstone.command;

import dev.touchstone.catalog.Table;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.source.Relation;
import dev.touchstone.plan.source.View;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.MutableList;

/** Finds the tables and the views that a resolved query names. */
public final class Reads {
  private Reads() {}

  /** Each {@link Relation} and {@link View}, in subqueries too, but not inside views. */
  public static MutableList<Plan> in(Plan query) {
    MutableList<Plan> found = Lists.mutable.empty();
    collect(query, found);
    return found;
  }

  /**
   * Whether the table is among the query's inputs, through views too. Spark overlooks subquery
   * expressions here.
   */
  public static boolean scans(Plan query, Table table) {
    return query instanceof Relation relation
        ? relation.table().name().equals(table.name())
        : query.children().anySatisfy(child -> scans(child, table));
  }

  private static void collect(Plan plan, MutableList<Plan> found) {
    if (plan instanceof Relation || plan instanceof View) {
      found.add(plan);
      return;
    }
    plan.children().each(child -> collect(child, found));
    if (plan.has(Trait.SUBQUERY)) {
      SubqueryExpression.in(plan).each(subquery -> collect(subquery.plan(), found));
    }
  }
}

package dev.touchstone.scope;

import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.source.Relation;
import dev.touchstone.plan.source.View;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Finds the hidden columns of the tables in a FROM clause, which a subquery or a view does not pass
 * on.
 */
public final class HiddenColumns {
  private HiddenColumns() {}

  public static ImmutableList<Attribute> of(Plan plan) {
    if (plan instanceof Relation relation) {
      return relation.hiddenColumns();
    }
    if (plan instanceof SubqueryAlias alias) {
      // Below the table's own name may stand the padding of its CHAR columns.
      boolean isTable =
          alias.child() instanceof SubqueryAlias
              || alias.child() instanceof Relation
              || (alias.child() instanceof Project padding && padding.child() instanceof Relation);
      return isTable
          ? of(alias.child()).collect(column -> column.withQualifier(alias.name()))
          : Lists.immutable.empty();
    }
    boolean passes = plan instanceof Join || (plan instanceof UnaryPlan && !(plan instanceof View));
    return passes ? plan.children().flatCollect(HiddenColumns::of) : Lists.immutable.empty();
  }
}

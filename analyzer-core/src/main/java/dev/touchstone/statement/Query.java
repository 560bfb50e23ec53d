package dev.touchstone.statement;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.tree.Origin;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** A statement that gives rows. */
public record Query(Plan plan) implements Statement {
  /** A query of one row and one column. */
  public static Query of(Expression value) {
    Origin origin = value.origin();
    return new Query(
        Project.of(
            Lists.immutable.of(UnresolvedAlias.named(value, "value", origin)),
            OneRowRelation.of(origin),
            origin));
  }

  @Override
  public ImmutableList<Plan> queries() {
    return Lists.immutable.of(plan);
  }
}

package dev.touchstone.rule.name;

import static dev.touchstone.error.Condition.STAR_GROUP_BY_POS;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Limit;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.OuterReference;
import dev.touchstone.expression.unresolved.UnresolvedOrdinal;
import dev.touchstone.expression.unresolved.UnresolvedStar;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Columns;
import dev.touchstone.scope.Scope;
import dev.touchstone.scope.Stars;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/**
 * Replaces each star of a select list with the columns that it stands for.
 *
 * <pre>
 * Project [*, s.*]   =>   Project [a#0, s#1, s#1.x AS x#2]
 * </pre>
 */
public final class ExpandStars implements Rule<UnaryPlan> {
  @Override
  public int needs() {
    return Trait.STAR;
  }

  @Override
  public Plan rewrite(UnaryPlan operator, Scope scope) {
    Columns columns = scope.columnsOf(operator);
    if (columns != null && operator instanceof Project project) {
      return project.withProjectList(expand(project.projectList(), columns, scope));
    }
    if (columns != null && operator instanceof Aggregate aggregate) {
      if (hasStar(aggregate.aggregateExpressions())) {
        refusePositions(aggregate);
      }
      return aggregate.withAggregateExpressions(
          expand(aggregate.aggregateExpressions(), columns, scope));
    }
    return operator;
  }

  /** For an aggregate whose select list has a star, even among a call's arguments. */
  static void refusePositions(Aggregate aggregate) {
    for (Expression key : aggregate.groupingExpressions()) {
      if (key instanceof UnresolvedOrdinal) {
        throw Fault.resolution(STAR_GROUP_BY_POS, key.origin()).raise();
      }
    }
  }

  static boolean hasStar(ImmutableList<Expression> items) {
    return Nodes.anyIs(items, UnresolvedStar.class);
  }

  private static ImmutableList<Expression> expand(
      ImmutableList<Expression> items, Columns columns, Scope scope) {
    if (!hasStar(items)) {
      return items;
    }
    MutableList<Expression> expanded = Lists.mutable.empty();
    for (Expression item : items) {
      if (item instanceof UnresolvedStar star) {
        ImmutableList<Expression> meant = Stars.expand(star, columns, scope);
        Limit.COLUMNS.check((long) expanded.size() + meant.size(), star.origin());
        for (Expression column : meant) {
          expanded.add(
              column instanceof OuterReference outer
                  ? Alias.of(outer, outer.name(), scope.newId()).written()
                  : column);
        }
      } else {
        expanded.add(item);
      }
    }
    return expanded.toImmutable();
  }
}

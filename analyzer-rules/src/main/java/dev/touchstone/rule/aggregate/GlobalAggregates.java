package dev.touchstone.rule.aggregate;

import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;

/**
 * Turns a select list with an aggregate function and no GROUP BY into an aggregate of one group.
 *
 * <pre>
 * Project [max(a#0) AS m#1]   =>   Aggregate [max(a#0) AS m#1]
 * </pre>
 */
public final class GlobalAggregates implements Rule<Project> {
  @Override
  public Plan rewrite(Project project, Scope scope) {
    // Until its window is resolved, sum(a) OVER w looks like an aggregate of the query.
    if (!project.has(Trait.AGGREGATE)
        || project.projectList().anySatisfy(item -> item.has(Trait.WINDOW) && !item.isResolved())) {
      return project;
    }
    return Aggregate.of(
        Lists.immutable.empty(), project.projectList(), project.child(), project.origin());
  }
}

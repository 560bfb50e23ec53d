package dev.touchstone.rule.routine;

import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.routine.SqlFunctionCall;
import dev.touchstone.rule.Rule;
import dev.touchstone.rule.name.ResolveLateralAliases;
import dev.touchstone.scope.Rounds;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;

/**
 * Resolves a select list that has both lateral aliases and SQL functions. Spark takes turns: a
 * layer of aliases, then a layer of arguments, which is empty if all calls still wait for an alias.
 *
 * <pre>
 * Project [a#0 AS x#1, f(lateral(x#1))]   =>   Project [x#1, f(x#1)]
 *                                              +- Project [a#0, a#0 AS x#1]
 *                                                 +- Project [a#0]
 * </pre>
 */
public final class InlineBetweenLateralAliases implements Rule<Project> {
  @Override
  public int needs() {
    return Trait.LATERAL_ALIAS;
  }

  @Override
  public Plan rewrite(Project project, Scope scope) {
    if (!ResolveLateralAliases.isDue(project) || !ResolveLateralAliases.takesTurns(project)) {
      return project;
    }
    // Lifting the aliases out of an aggregate was their turn, and a generator has made them miss
    // it.
    boolean inlinesFirst =
        project.child() instanceof Aggregate
            || Rounds.endsWithFunctions(project)
            || Rounds.endsWithGenerator(project);
    Project top = inlinesFirst ? withArguments(project, scope) : project;
    top = (Project) LateCalls.marked(top, true, scope);
    while (ResolveLateralAliases.isDue(top)) {
      top = ResolveLateralAliases.withLayer(top);
      top = top.has(Trait.LATERAL_ALIAS) ? withArguments(top, scope) : top;
    }
    return top;
  }

  private static Project withArguments(Project project, Scope scope) {
    return SqlFunctionCall.isIn(project)
        ? (Project) InlineSqlFunctions.overArguments(project, scope)
        : project;
  }
}

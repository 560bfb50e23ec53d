package dev.touchstone.rule.name;

import dev.touchstone.expression.unresolved.MissingColumn;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Plans;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.unresolved.UnresolvedHaving;
import dev.touchstone.plan.unresolved.UnresolvedLateralView;
import dev.touchstone.plan.unresolved.UnresolvedQualify;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Rounds;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.MutableList;

/**
 * Brings up the columns that an operator names and its child does not give, and hides them again.
 *
 * <pre>
 * Sort [b#1 ASC]     =>   Project [a#0]
 * +- Project [a#0]        +- Sort [b#1 ASC]
 *                            +- Project [a#0, b#1]
 * </pre>
 */
public final class AddMissingColumns implements Rule<Plan> {
  @Override
  public Plan rewrite(Plan operator, Scope scope) {
    if (!operator.has(Trait.MISSING_COLUMN) || !isReady(operator)) {
      return operator;
    }
    MutableList<MissingColumn> marks = Lists.mutable.empty();
    operator
        .expressions()
        .forEach(e -> e.forEach(Trait.MISSING_COLUMN, MissingColumn.class, marks::add));
    if (marks.anySatisfy(mark -> mark.source() == MissingColumn.Source.AGGREGATE_INPUT)) {
      return operator;
    }
    Widening widening = Widening.of(operator, marks.collect(MissingColumn::toAttribute));
    Plan widened = operator.mapExpressions(MissingColumn::unmark).mapChildren(widening::apply);
    return operator.has(Trait.UNRESOLVED)
        ? widened
        : Plans.restoreOutput(operator.output(), widened);
  }

  /** Spark reshapes a select list before it adds hidden keys. */
  private static boolean isReady(Plan operator) {
    boolean waits =
        operator instanceof Project project
            ? operator.has(Trait.GENERATOR | Trait.AGGREGATE)
                || (operator.has(Trait.LATERAL_ALIAS)
                    && !operator.has(Trait.UNRESOLVED)
                    && Rounds.endsWithLateralAlias(project))
            : operator instanceof UnresolvedLateralView
                || operator instanceof UnresolvedHaving
                || operator instanceof UnresolvedQualify;
    return !waits
        && !operator.childrenHave(Trait.UNRESOLVED)
        && !operator.expressionsHave(Trait.UNRESOLVED);
  }
}

package dev.touchstone.rule.name;

import dev.touchstone.expression.SortOrder;
import dev.touchstone.expression.unresolved.UnresolvedAll;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Sort;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;

/**
 * Sorts by every column, left to right.
 *
 * <pre>
 * Sort [ALL DESC]   =>   Sort [a#0 DESC, b#1 DESC]
 * </pre>
 */
public final class ResolveOrderByAll implements Rule<Sort> {
  @Override
  public Plan rewrite(Sort sort, Scope scope) {
    if (sort.order().size() == 1
        && sort.order().getOnly() instanceof SortOrder key
        && key.child() instanceof UnresolvedAll) {
      return sort.withOrder(sort.child().output().collect(key::withChild));
    }
    return sort;
  }
}

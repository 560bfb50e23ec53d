package dev.touchstone.rule.generator;

import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.function.Binder;
import dev.touchstone.function.generator.Unnesting;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.plan.unresolved.UnresolvedUnnest;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;

/**
 * Binds UNNEST as a generator over one row.
 *
 * <pre>
 * 'UnresolvedUnnest [array(1)]   =>   Generate unnest(array(1)), [col#0]
 *                                     +- OneRowRelation
 * </pre>
 */
public final class ResolveUnnest implements Rule<UnresolvedUnnest> {
  @Override
  public Plan rewrite(UnresolvedUnnest unnest, Scope scope) {
    if (Trait.any(unnest.arrays(), Trait.UNRESOLVED)) {
      return unnest;
    }
    Expression call =
        Binder.bind(
            unnest.isNumbered() ? Unnesting.NUMBERED : Unnesting.PLAIN,
            unnest.arrays(),
            scope.settings(),
            unnest.origin());
    return Generators.generate(
        (Call) call,
        false,
        Optional.empty(),
        Lists.immutable.empty(),
        OneRowRelation.of(unnest.origin()),
        scope);
  }
}

package dev.touchstone.rule.routine;

import static dev.touchstone.error.Condition.USER_DEFINED_FUNCTIONS__CANNOT_CONTAIN_COMPLEX_FUNCTIONS;

import dev.touchstone.error.Fault;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.MultiAlias;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.routine.FunctionBody;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;

/**
 * Holds that the body of a new scalar function gives one value for one row. It is then a select
 * list like any other.
 *
 * <pre>
 * FunctionBody (x#0 + 1) AS f#1   =>   Project [(x#0 + 1) AS f#1]
 * </pre>
 */
public final class CheckFunctionBodies implements Rule<FunctionBody> {
  @Override
  public Plan rewrite(FunctionBody function, Scope scope) {
    Expression body = function.body();
    if (function.definition().isEmpty() || !(body.isResolved() || body instanceof MultiAlias)) {
      return function;
    }
    if (body.has(Trait.AGGREGATE | Trait.WINDOW | Trait.GENERATOR)) {
      throw Fault.resolution(
              USER_DEFINED_FUNCTIONS__CANNOT_CONTAIN_COMPLEX_FUNCTIONS,
              Origin.NONE,
              function.definition().get())
          .raise();
    }
    return Project.of(Lists.immutable.of(body), function.child(), function.origin());
  }
}

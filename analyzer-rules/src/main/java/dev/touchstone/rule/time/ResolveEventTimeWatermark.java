package dev.touchstone.rule.time;

import static dev.touchstone.error.Condition.REQUIRES_EXPLICIT_NAME_IN_WATERMARK_CLAUSE;

import dev.touchstone.error.Fault;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.NamedExpression;
import dev.touchstone.expression.SqlText;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.time.EventTimeWatermark;
import dev.touchstone.plan.unresolved.UnresolvedEventTimeWatermark;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;

/**
 * Marks the time of a watermark. One that is computed becomes the first column.
 *
 * <pre>
 * 'UnresolvedEventTimeWatermark f(a#0) AS t#1   =&gt;   EventTimeWatermark [t#1-T1000ms]
 *                                                    +- Project [f(a#0) AS t#1, a#0]
 * </pre>
 */
public final class ResolveEventTimeWatermark implements Rule<UnresolvedEventTimeWatermark> {
  @Override
  public Plan rewrite(UnresolvedEventTimeWatermark watermark, Scope scope) {
    Plan child = watermark.child();
    if (!child.isResolved()
        || !watermark.time().isResolved()
        || !(watermark.time() instanceof NamedExpression time)) {
      return watermark;
    }
    Origin origin = watermark.origin();
    if (time instanceof Alias alias && alias.metadata().generatedName()) {
      throw Fault.resolution(REQUIRES_EXPLICIT_NAME_IN_WATERMARK_CLAUSE, origin, SqlText.of(alias))
          .raise();
    }
    Plan timed =
        time instanceof Attribute
            ? child
            : Project.of(Nodes.concat(watermark.expressions(), child.output()), child, origin);
    return EventTimeWatermark.of(time.id(), watermark.delayMillis(), timed, origin);
  }
}

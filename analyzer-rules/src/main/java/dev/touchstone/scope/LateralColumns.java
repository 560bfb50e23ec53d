package dev.touchstone.scope;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.tree.Nodes;
import org.jspecify.annotations.Nullable;

/** The subquery of a lateral join sees the left side, and the condition after it sees both. */
final class LateralColumns extends Columns {
  LateralColumns(Columns left) {
    super(left);
  }

  @Override
  @Nullable Columns after(Expression right) {
    if (!(right instanceof SubqueryExpression subquery) || !subquery.isResolved()) {
      return null;
    }
    Input both =
        new Input(
            Nodes.concat(input.visible(), subquery.plan().output()), input.hidden(), settings);
    return new Columns(both, outer, settings, lendsToStars);
  }
}

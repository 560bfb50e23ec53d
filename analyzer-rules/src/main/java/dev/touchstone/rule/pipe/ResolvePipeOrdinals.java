package dev.touchstone.rule.pipe;

import static dev.touchstone.error.Condition.GROUP_BY_POS_OUT_OF_RANGE;

import dev.touchstone.error.Fault;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.plan.pipe.PipeOrdinal;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Columns;
import dev.touchstone.scope.Scope;
import dev.touchstone.type.UnknownType;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Replaces a position among the keys of AGGREGATE with the input's column that stands there.
 *
 * <pre>
 * Aggregate [2], [2, count(1)]   =>   Aggregate [b#1], [b#1, count(1)]
 * +- Relation [a#0, b#1]              +- Relation [a#0, b#1]
 * </pre>
 */
public final class ResolvePipeOrdinals implements Rule<PipeOrdinal> {
  @Override
  public Expression rewrite(PipeOrdinal ordinal, Scope scope) {
    Columns columns = scope.columns();
    if (columns == null) {
      return ordinal;
    }
    ImmutableList<Attribute> input = columns.input().visible();
    if (input.anySatisfy(column -> column.dataType() == UnknownType.COLUMNS)) {
      return UnknownValue.unread(ordinal.origin());
    }
    int position = ordinal.position();
    if (position < 1 || position > input.size()) {
      throw Fault.resolution(GROUP_BY_POS_OUT_OF_RANGE, ordinal.origin(), position, input.size())
          .raise();
    }
    return input.get(position - 1);
  }
}

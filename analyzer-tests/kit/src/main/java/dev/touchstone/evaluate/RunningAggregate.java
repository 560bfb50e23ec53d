package dev.touchstone.evaluate;

import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.function.Group;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.Property;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate over the frames of one partition. It uses the last frame's value where that is
 * enough.
 */
final class RunningAggregate {
  private final AggregateExpression aggregate;
  private final List<Frame> rows;
  private final boolean isOrdered;
  private Partition.@Nullable Span last;
  private @Nullable Object value;

  RunningAggregate(AggregateExpression aggregate, List<Frame> rows, boolean isOrdered) {
    this.aggregate = aggregate;
    this.rows = rows;
    this.isOrdered = isOrdered;
  }

  /** The value or, where choices are open, perhaps an open cell. */
  @Nullable Object cell(Partition.Span span) {
    if (span.equals(last)) {
      // Each row may get another value, so it needs a cell of its own.
      return value instanceof Open open
          ? new Open(open.leeway(), open.values(), open.choices())
          : value;
    }
    Choices choices = rows.get(0).choices();
    long before = choices.made();
    Object cell =
        last != null && last.start() == span.start() && last.end() < span.end() && canGoOn()
            ? extended(rows.subList(last.end(), span.end()))
            : Aggregation.cell(aggregate, rows.subList(span.start(), span.end()), true, isOrdered);
    last = choices.made() == before ? span : null;
    value = cell;
    return cell;
  }

  /** Open choices must see all the terms of a floating-point result. */
  private boolean canGoOn() {
    Expression call = aggregate.function();
    return value != null
        && !(value instanceof Open)
        && !aggregate.distinct()
        && (Property.ACCUMULATES.holdsFor(call) || Property.COUNTS_ROWS.holdsFor(call))
        && !(call.dataType().isFloatingPoint() && rows.get(0).choices().areOpen());
  }

  private @Nullable Object extended(List<Frame> more) {
    Call call = (Call) aggregate.function();
    List<List<@Nullable Object>> input = Aggregation.input(aggregate, more);
    if (value instanceof Long count && Property.COUNTS_ROWS.holdsFor(call)) {
      return count + (Long) Objects.requireNonNull(Interpreter.aggregate(call, input));
    }
    input.add(0, Collections.singletonList(value));
    return Interpreter.aggregate(new Group(call, input, true));
  }
}

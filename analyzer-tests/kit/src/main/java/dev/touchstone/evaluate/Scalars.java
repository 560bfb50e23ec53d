package dev.touchstone.evaluate;

import dev.touchstone.error.Feature;
import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.OuterReference;
import dev.touchstone.function.Bindings;
import dev.touchstone.function.Interpreter;
import dev.touchstone.plan.InSubquery;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.type.value.Values;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * Computes expressions for one row, by telling the interpreter what columns and subqueries hold.
 *
 * @param group the rows over which aggregates range
 */
record Scalars(Frame frame, List<Frame> group) implements Bindings {
  @Nullable Object value(Expression expression) {
    return Interpreter.evaluate(expression, this);
  }

  /** As {@link #value}, but an open cell that is only passed on stays open. */
  @Nullable Object cell(Expression expression) {
    Expression named = expression instanceof Alias alias ? alias.child() : expression;
    if (named instanceof Attribute column) {
      return frame.currentRow().cellOf(column);
    }
    return named instanceof AggregateExpression aggregate
        ? Aggregation.cell(aggregate, group, false, false)
        : value(expression);
  }

  @Override
  public Instant now() {
    if (frame.choices().areOpen()) {
      throw Declining.of(Feature.EVALUATION, "the time at which an engine runs");
    }
    return frame.fixed().now();
  }

  @Override
  public @Nullable ImmutableList<String> namespace() {
    return frame.fixed().namespace();
  }

  @Override
  public @Nullable Object valueOf(Expression part) {
    if (part instanceof Attribute column) {
      return frame.currentRow().valueOf(column);
    }
    if (part instanceof OuterReference outer) {
      return frame.currentRow().valueOf(outer.column());
    }
    if (part instanceof AggregateExpression aggregate) {
      return Open.read(Aggregation.cell(aggregate, group, false, false));
    }
    if (part instanceof SubqueryExpression subquery) {
      return Subqueries.value(subquery, frame);
    }
    if (part instanceof InSubquery in) {
      return Subqueries.contains(
          (SubqueryExpression) in.query(), frame.project(in.values(), group), frame);
    }
    throw Declining.of(Feature.EVALUATION, part.prettyName());
  }

  /** An object that equals another when the values, of the given expressions, group together. */
  static Object key(
      List<@Nullable Object> values, ImmutableList<? extends Expression> expressions) {
    List<@Nullable Object> key = new ArrayList<>(values.size());
    for (int i = 0; i < values.size(); i++) {
      key.add(Values.key(values.get(i), expressions.get(i).dataType()));
    }
    return key;
  }
}

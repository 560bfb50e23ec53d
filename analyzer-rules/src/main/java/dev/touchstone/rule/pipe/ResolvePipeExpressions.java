package dev.touchstone.rule.pipe;

import static dev.touchstone.error.Condition.PIPE_OPERATOR_AGGREGATE_EXPRESSION_CONTAINS_NO_AGGREGATE_FUNCTION;
import static dev.touchstone.error.Condition.PIPE_OPERATOR_CONTAINS_AGGREGATE_FUNCTION;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.window.WindowExpression;
import dev.touchstone.function.Property;
import dev.touchstone.plan.pipe.PipeExpression;
import dev.touchstone.plan.pipe.UnresolvedPipeSet;
import dev.touchstone.rule.Rule;
import dev.touchstone.rule.generator.Generators;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Checks that an item aggregates if its operator is AGGREGATE, and only then.
 *
 * <pre>
 * pipeexpression((a#0 + 1))   =>   (a#0 + 1)
 * </pre>
 */
public final class ResolvePipeExpressions implements Rule<PipeExpression> {
  @Override
  public Expression rewrite(PipeExpression item, Scope scope) {
    Expression value = item.child();
    if (!value.isResolved() || scope.parent() instanceof UnresolvedPipeSet) {
      return item;
    }
    if (Property.OUTER.holdsFor(value)) {
      // Spark looks through the pipe's mark only for the plain generators.
      throw Generators.nested(item, value.origin()).raise();
    }
    if (item.clause() == PipeExpression.Clause.AGGREGATE) {
      if (!value.has(Trait.AGGREGATE | Trait.UNKNOWN)) {
        throw Fault.resolution(
                PIPE_OPERATOR_AGGREGATE_EXPRESSION_CONTAINS_NO_AGGREGATE_FUNCTION,
                value.origin(),
                quote(value))
            .raise();
      }
      return value;
    }
    if (item.clause() == PipeExpression.Clause.SELECT
        && scope.settings().has(Capability.PIPE_SELECT_AGGREGATES)) {
      return value;
    }
    Expression aggregate = outsideWindows(value);
    if (aggregate != null) {
      throw Fault.resolution(
              PIPE_OPERATOR_CONTAINS_AGGREGATE_FUNCTION,
              aggregate.origin(),
              quote(aggregate),
              item.clause())
          .raise();
    }
    return value;
  }

  private static @Nullable Expression outsideWindows(Expression part) {
    if (!part.has(Trait.AGGREGATE) || part instanceof WindowExpression) {
      return null;
    }
    return part instanceof AggregateExpression
        ? part
        : part.children().collect(ResolvePipeExpressions::outsideWindows).detect(Objects::nonNull);
  }

  private static Quote quote(Expression value) {
    return new Quote(value.toString(), value.prettyName());
  }
}

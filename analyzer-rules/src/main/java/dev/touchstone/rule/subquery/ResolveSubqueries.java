package dev.touchstone.rule.subquery;

import static dev.touchstone.error.Condition.UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__AGGREGATE_FUNCTION_MIXED_OUTER_LOCAL_REFERENCES;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.OuterReference;
import dev.touchstone.expression.SqlText;
import dev.touchstone.expression.unresolved.MissingColumn;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Plans;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Columns;
import dev.touchstone.scope.Input;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/**
 * Closes a subquery whose plan is resolved: it gets an id, and lists its outer columns. An
 * aggregate function of outer columns alone is listed whole, since the enclosing query has to
 * compute it.
 *
 * <pre>
 * exists(Filter (q#2 = max(outer(v#1))))   =>   exists#3 [max(v#1)]
 * </pre>
 */
public final class ResolveSubqueries implements Rule<SubqueryExpression> {
  @Override
  public Expression rewrite(SubqueryExpression subquery, Scope scope) {
    Plan plan = subquery.plan();
    Columns columns = scope.columns();
    if (subquery.id() != SubqueryExpression.NO_ID || !plan.isResolved() || columns == null) {
      return subquery;
    }
    if (plan.output().isEmpty()
        && subquery.kind() != SubqueryExpression.Kind.EXISTS
        && subquery.kind() != SubqueryExpression.Kind.LATERAL) {
      throw Fault.unsupported(Feature.SUBQUERY_WITHOUT_COLUMNS, subquery.origin()).raise();
    }
    MutableList<Expression> outerColumns = Lists.mutable.empty();
    Plans.forEach(
        plan,
        Trait.OUTER_REFERENCE,
        operator -> operator.expressions().forEach(e -> collect(e, outerColumns)));
    Input input = columns.input();
    ImmutableList<Expression> marked =
        outerColumns.collect(column -> markIfHidden(column, input, scope)).toImmutable();
    return SubqueryExpression.of(subquery.kind(), plan, marked, scope.newId(), subquery.origin());
  }

  /** The expression as the enclosing query would write it. */
  static Expression withoutOuterMarks(Expression expression) {
    return expression.replace(
        Trait.OUTER_REFERENCE,
        part -> part instanceof OuterReference outer ? outer.column() : part);
  }

  private static void collect(Expression part, MutableList<Expression> found) {
    if (!part.has(Trait.OUTER_REFERENCE)) {
      return;
    }
    if (part instanceof AggregateExpression && part.has(Trait.COLUMN)) {
      throw Fault.resolution(
              UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__AGGREGATE_FUNCTION_MIXED_OUTER_LOCAL_REFERENCES,
              part.origin(),
              SqlText.of(part),
              part)
          .raise();
    }
    if (part instanceof OuterReference || part instanceof AggregateExpression) {
      found.add(withoutOuterMarks(part));
    } else {
      part.children().forEach(child -> collect(child, found));
    }
  }

  private static Expression markIfHidden(Expression outer, Input input, Scope scope) {
    return outer instanceof Attribute column && input.hides(column, scope.settings())
        ? MissingColumn.hidden(column)
        : outer;
  }
}

package dev.touchstone.lineage;

import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.OuterReference;
import dev.touchstone.expression.SortOrder;
import dev.touchstone.expression.window.WindowExpression;
import dev.touchstone.function.Property;
import dev.touchstone.plan.SubqueryExpression;

/** Finds the columns that an expression reads, and the role of each. */
final class ExpressionTracer {
  private final Tracer plans;

  ExpressionTracer(Tracer plans) {
    this.plans = plans;
  }

  Flow flow(Expression expression) {
    Flow flow = new Flow();
    add(expression, Role.IDENTITY, flow);
    return flow;
  }

  private void add(Expression expression, Role role, Flow flow) {
    if (expression instanceof Attribute column) {
      flow.from(plans.column(column), role);
    } else if (expression instanceof OuterReference outer) {
      flow.from(plans.column(outer.column()), role);
    } else if (expression instanceof SubqueryExpression subquery) {
      Tracer.Traced result = plans.result(subquery.plan());
      flow.from(result.rows(), role);
      if (subquery.kind() != SubqueryExpression.Kind.EXISTS) {
        result.columns().forEach(column -> flow.from(column, role));
      }
    } else {
      expression
          .children()
          .forEachWithIndex((child, i) -> add(child, role.over(roleOfChild(expression, i)), flow));
    }
  }

  private static Role roleOfChild(Expression parent, int index) {
    if (parent instanceof Call call) {
      return roleOfArgument(call, index);
    }
    if (parent instanceof AggregateExpression) {
      return index == 0 ? Role.AGGREGATION : Role.FILTER;
    }
    if (parent instanceof WindowExpression) {
      return index == 0 ? Role.IDENTITY : Role.WINDOW;
    }
    if (parent instanceof SortOrder) {
      return Role.SORT;
    }
    // A view and an INSERT cast each column, most often to the type that it has.
    boolean keepsValue =
        parent instanceof Alias || (parent instanceof Cast cast && cast.keepsShape());
    return keepsValue ? Role.IDENTITY : Role.TRANSFORMATION;
  }

  private static Role roleOfArgument(Call call, int index) {
    // Spark hands a rank the keys of its window.
    if (Property.RANK.holdsFor(call)) {
      return Role.WINDOW;
    }
    boolean decides =
        Property.ALTERNATES_CONDITIONS.holdsFor(call)
            ? index % 2 == 0 && index < call.arguments().size() - 1
            : index == 0 && Property.FIRST_IS_CONDITION.holdsFor(call);
    return decides ? Role.CONDITIONAL : Role.TRANSFORMATION;
  }
}

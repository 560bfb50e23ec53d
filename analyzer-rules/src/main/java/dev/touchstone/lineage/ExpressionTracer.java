package dev.touchstone.lineage;

import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.GetStructField;
import dev.touchstone.expression.OuterReference;
import dev.touchstone.expression.SortOrder;
import dev.touchstone.expression.TransparentExpression;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.expression.window.WindowExpression;
import dev.touchstone.function.Property;
import dev.touchstone.lineage.Part.Route;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.UnknownType;

/**
 * Finds the columns that an expression reads, the role of each, and which of its parts go where.
 * What it knows nothing of needs all of every operand.
 */
final class ExpressionTracer {
  private final Tracer plans;

  ExpressionTracer(Tracer plans) {
    this.plans = plans;
  }

  Flow flow(Expression expression) {
    if (expression instanceof Attribute column) {
      return column.dataType() == UnknownType.COLUMNS
          ? plans.column(column).named(column.name())
          : plans.column(column);
    }
    if (expression instanceof UnknownValue unknown) {
      Flow flow = new Flow();
      unknown
          .children()
          .newWithAll(unknown.absorbed())
          .each(
              operand ->
                  flow.from(
                      flow(operand),
                      operand instanceof Attribute open && open.dataType() == UnknownType.COLUMNS
                          ? Role.IDENTITY
                          : Role.TRANSFORMATION,
                      Route.ALL));
      return flow;
    }
    if (expression instanceof OuterReference outer) {
      return plans.column(outer.column());
    }
    if (expression instanceof SubqueryExpression subquery) {
      return subquery(subquery);
    }
    Flow flow = new Flow();
    expression
        .children()
        .forEachWithIndex(
            (child, i) -> {
              Role role = roleOfChild(expression, i);
              Flow operand = flow(child);
              flow.from(operand, role, role.isDirect() ? routeToChild(expression, i) : Route.ALL);
              // Which entry a look-up finds, and where an element stands, depends on more than that
              // entry.
              if (i == 0 && Property.LOOKS_UP.holdsFor(expression)) {
                flow.from(operand, role, Route.ONLY_SHAPE);
              }
            });
    return flow;
  }

  private Flow subquery(SubqueryExpression subquery) {
    Tracer.Traced result = plans.result(subquery.plan());
    Flow flow = new Flow().from(result.rows(), Role.IDENTITY, Route.ALL);
    if (subquery.kind() != SubqueryExpression.Kind.EXISTS) {
      Route route = subquery.kind() == SubqueryExpression.Kind.SCALAR ? Route.SAME : Route.ALL;
      result.columns().forEach(column -> flow.from(column, Role.IDENTITY, route));
    }
    return flow;
  }

  private static Route routeToChild(Expression parent, int index) {
    if (parent instanceof Call call) {
      return Routes.toArgument(call, index);
    }
    if (parent instanceof GetStructField field) {
      Route own = Route.takes(field.ordinal());
      return field.child().dataType() instanceof ArrayType ? Routes.inEachElement(own) : own;
    }
    // A part that try_cast cannot convert takes others with it.
    boolean keepsParts =
        parent instanceof Alias
            || parent instanceof AggregateExpression
            || parent instanceof WindowExpression
            || (parent instanceof Cast cast
                && (cast.keepsShape()
                    || (!cast.dataType().isAtomic()
                        && !cast.child().dataType().isAtomic()
                        && cast.mode() != Cast.Mode.TRY)));
    return keepsParts ? Route.SAME : Route.ALL;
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
        parent instanceof Alias
            || parent instanceof TransparentExpression
            || (parent instanceof Cast cast && cast.keepsShape());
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

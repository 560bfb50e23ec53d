package dev.touchstone.rule.subquery;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__INVALID_ORDERING_TYPE;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__IN_SUBQUERY_DATA_TYPE_MISMATCH;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__IN_SUBQUERY_LENGTH_MISMATCH;
import static dev.touchstone.error.Condition.INDETERMINATE_COLLATION_IN_EXPRESSION;

import dev.touchstone.coercion.TypeCoercion;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.SqlText;
import dev.touchstone.function.collation.Precedence;
import dev.touchstone.plan.InSubquery;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.rule.Rule;
import dev.touchstone.rule.combine.WidenSetOperationTypes;
import dev.touchstone.scope.Scope;
import dev.touchstone.type.DataType;
import dev.touchstone.type.Shapes;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Brings both sides of {@code IN (query)} to the same types.
 *
 * <pre>
 * a#0 IN (Project [b#1L])   =>   cast(a#0 as bigint) IN (Project [b#1L] +- Project [b#1L])
 * </pre>
 */
public final class ResolveInSubqueries implements Rule<InSubquery> {
  @Override
  public Expression rewrite(InSubquery in, Scope scope) {
    if (in.isCoerced() || !in.children().allSatisfy(Expression::isResolved)) {
      return in;
    }
    SubqueryExpression query = (SubqueryExpression) in.query();
    ImmutableList<Expression> values = in.values();
    if (values.size() == 1 && query.plan().output().size() == 1) {
      ImmutableList<Expression> sides = Precedence.unify(in.children(), scope.settings());
      if (sides.anySatisfy(side -> Precedence.isIndeterminate(side.dataType()))) {
        throw Fault.resolution(INDETERMINATE_COLLATION_IN_EXPRESSION, in.origin(), in).raise();
      }
      values = sides.take(1);
      if (sides.getLast() instanceof Cast cast) {
        query = query.withPlan(collated(query.plan(), cast.dataType(), scope));
      }
    }
    ImmutableList<Attribute> columns = query.plan().output();
    if (values.size() != columns.size()) {
      throw Fault.check(
              DATATYPE_MISMATCH__IN_SUBQUERY_LENGTH_MISMATCH,
              in.origin(),
              in,
              values.size(),
              values,
              columns.size(),
              columns)
          .raise();
    }
    if (!values.corresponds(
        columns, (value, column) -> Shapes.same(value.dataType(), column.dataType()))) {
      ImmutableList<DataType> types =
          values.collectWithIndex((value, i) -> commonType(value, columns.get(i), in, scope));
      values =
          values.collectWithIndex(
              (value, i) -> Cast.implicit(value, types.get(i), scope.settings()));
      query = query.withPlan(WidenSetOperationTypes.castColumns(query.plan(), types, scope));
    }
    for (Expression value : values) {
      if (!value.dataType().isOrderable()) {
        throw Fault.check(
                DATATYPE_MISMATCH__INVALID_ORDERING_TYPE,
                in.origin(),
                in,
                Quote.id("insubquery"),
                value.dataType())
            .raise();
      }
    }
    return InSubquery.of(values, query, true, in.origin());
  }

  private static DataType commonType(
      Expression value, Attribute column, InSubquery in, Scope scope) {
    return TypeCoercion.of(scope.settings())
        .widerTypeForTwo(value.dataType(), column.dataType())
        .orElseThrow(
            () ->
                Fault.check(
                        DATATYPE_MISMATCH__IN_SUBQUERY_DATA_TYPE_MISMATCH,
                        in.origin(),
                        in,
                        "("
                            + value.prettyName()
                            + ":"
                            + value.dataType().catalogString()
                            + ", "
                            + SqlText.of(column)
                            + ":"
                            + column.dataType().catalogString()
                            + ")",
                        in.values().collect(Expression::dataType),
                        ((SubqueryExpression) in.query())
                            .plan()
                            .output()
                            .collect(Attribute::dataType),
                        value.dataType(),
                        column.dataType())
                    .raise());
  }

  /** Spark casts a selected column where it stands. */
  private static Plan collated(Plan query, DataType type, Scope scope) {
    Plan cast = WidenSetOperationTypes.castColumns(query, Lists.immutable.of(type), scope);
    return query instanceof Project select && select.projectList().getOnly() instanceof Attribute
        ? cast.mapChildren(unused -> select.child())
        : cast;
  }
}

package dev.touchstone.rule.routine;

import static dev.touchstone.error.Condition.TABLE_VALUED_ARGUMENTS_NOT_YET_IMPLEMENTED_FOR_SQL_FUNCTIONS;
import static dev.touchstone.error.Condition.USER_DEFINED_FUNCTIONS__RETURN_COLUMN_COUNT_MISMATCH;

import dev.touchstone.catalog.SqlFunction;
import dev.touchstone.catalog.UserFunction;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.expression.Metadata;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Plans;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.UnknownOperator;
import dev.touchstone.plan.join.JoinType;
import dev.touchstone.plan.join.LateralJoin;
import dev.touchstone.plan.routine.SqlTableFunction;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.plan.unresolved.UnresolvedTableValuedFunction;
import dev.touchstone.rule.Rule;
import dev.touchstone.rule.call.FunctionLookup;
import dev.touchstone.rule.generator.ResolveTableFunctions;
import dev.touchstone.rule.unknown.UnknownColumns;
import dev.touchstone.scope.Environment;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Puts the query of a table function in place, with the arguments for its parameters.
 *
 * <pre>
 * 'f(1)   =>   SQLFunctionNode f
 *              +- SubqueryAlias f
 *                 +- Project [cast(b#1 as bigint) AS p#2L]
 *                    +- the query, with cast(1 as int) for x
 * </pre>
 */
public final class ResolveSqlTableFunctions implements Rule<UnresolvedTableValuedFunction> {
  @Override
  public Plan rewrite(UnresolvedTableValuedFunction call, Scope scope) {
    Environment environment = scope.environment();
    UserFunction found = FunctionLookup.defined(call.nameParts(), environment);
    if (found == null || Trait.any(call.arguments(), Trait.UNRESOLVED)) {
      return call;
    }
    Origin origin = call.origin();
    SqlFunction function = Instance.callable(found, true, environment, origin);
    if (ResolveTableFunctions.tablesAmong(call.arguments()) > 0) {
      throw Fault.resolution(
              TABLE_VALUED_ARGUMENTS_NOT_YET_IMPLEMENTED_FOR_SQL_FUNCTIONS,
              origin,
              "call",
              Quote.id(function.name()))
          .raise();
    }
    ImmutableList<Expression> arguments =
        Instance.arguments(function, call.arguments(), environment, origin);
    if (Trait.any(arguments, Trait.UNRESOLVED)) {
      return UnresolvedTableValuedFunction.of(
          call.nameParts(), arguments, call.columnNames(), origin);
    }
    Instance instance =
        new Instance(function, arguments, environment.callers(), environment, origin);
    Plan rows =
        SqlTableFunction.of(
            function,
            SubqueryAlias.of(
                function.name().getLast(), rows(function, instance, scope, origin), origin),
            origin);
    return rows.has(Trait.UNRESOLVED) || UnknownColumns.hasUnknownWidth(rows)
        ? rows
        : ResolveTableFunctions.renamed(rows, function.name(), call, scope);
  }

  private static Plan rows(SqlFunction function, Instance instance, Scope scope, Origin origin) {
    Expression body = instance.body();
    ImmutableList<StructField> fields = ((StructType) function.result()).fields();
    if (instance.isOpaque(body) || body.has(Trait.UNKNOWN)) {
      return UnknownOperator.of(
          fields.collect(field -> Attribute.of(field.name(), field.type(), true, scope.newId())),
          Lists.immutable.empty(),
          origin);
    }
    if (body instanceof InvalidExpression invalid) {
      throw invalid.fault().raise();
    }
    Plan query = ((SubqueryExpression) body).plan();
    if (!query.isResolved()) {
      return query;
    }
    if (query.output().size() != fields.size()) {
      throw Fault.resolution(
              USER_DEFINED_FUNCTIONS__RETURN_COLUMN_COUNT_MISMATCH,
              origin,
              query.output().size(),
              fields.size(),
              function)
          .raise();
    }
    // An argument that is not deterministic must be computed once, and an aggregate takes no outer
    // column.
    boolean staysApart =
        Trait.any(instance.inputs, Trait.NONDETERMINISTIC)
            || (Trait.any(instance.inputs, Trait.OUTER_REFERENCE)
                && Plans.count(query, Trait.OUTER_REFERENCE, Aggregate.class::isInstance) > 0);
    Plan applied =
        staysApart
            ? LateralJoin.of(
                Project.of(instance.inputs, OneRowRelation.of(origin), origin),
                body,
                JoinType.INNER,
                Optional.empty(),
                origin)
            : instance.withArguments(withoutLengths(query), UnaryOperator.identity());
    return Project.of(
        fields.collectWithIndex(
            (field, i) ->
                Alias.of(
                    instance.cast(query.output().get(i), field.type()),
                    field.name(),
                    scope.newId())),
        applied,
        origin);
  }

  /**
   * The body's comparisons are padded already, and not again for an argument that is a constant.
   */
  private static Plan withoutLengths(Plan query) {
    return query.has(Trait.CHAR_COLUMN)
        ? Plans.replace(
            query,
            Trait.OUTER_REFERENCE,
            operator -> operator.mapExpressions(ResolveSqlTableFunctions::withoutLengths))
        : query;
  }

  private static Expression withoutLengths(Expression part) {
    if (!part.has(Trait.OUTER_REFERENCE)) {
      return part;
    }
    return part.mapChildren(
        child ->
            child instanceof Attribute column
                ? column.withMetadata(Metadata.NONE)
                : withoutLengths(child));
  }
}

package dev.touchstone.rule.combine;

import static dev.touchstone.error.Condition.INCOMPATIBLE_COLUMN_TYPE;
import static dev.touchstone.error.Condition.NUM_COLUMNS_MISMATCH;

import dev.touchstone.coercion.TypeCoercion;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.BinaryPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.set.Except;
import dev.touchstone.plan.set.Intersect;
import dev.touchstone.plan.set.SetOperation;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.DataType;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Casts both sides of a set operation to the wider of their types, column by column.
 *
 * <pre>
 * Union                  =>   Union
 * :- Project [a#0]            :- Project [cast(a#0 as bigint) AS a#2L]
 * +- Project [b#1L]           :  +- Project [a#0]
 *                             +- Project [b#1L]
 * </pre>
 */
public final class WidenSetOperationTypes implements Rule<SetOperation> {
  @Override
  public Plan rewrite(SetOperation operation, Scope scope) {
    if (!operation.has(Trait.UNRESOLVED)
        || !operation.left().isResolved()
        || !operation.right().isResolved()) {
      return operation;
    }
    ImmutableList<DataType> types = widerTypes(operation, scope);
    return operation.mapChildren(
        side -> hasTypes(side, types) ? side : castColumns(side, types, scope));
  }

  /** The type that holds the values of both sides, for each column. */
  private static ImmutableList<DataType> widerTypes(BinaryPlan operation, Scope scope) {
    ImmutableList<Attribute> left = operation.left().output();
    ImmutableList<Attribute> right = operation.right().output();
    if (left.size() != right.size()) {
      throw Fault.check(
              NUM_COLUMNS_MISMATCH,
              operation.origin(),
              operator(operation),
              left.size(),
              Quote.ordinal(1),
              right.size())
          .raise();
    }
    TypeCoercion coercion = TypeCoercion.of(scope.settings());
    return left.collectWithIndex(
        (column, i) -> {
          DataType one = column.dataType();
          DataType other = right.get(i).dataType();
          Optional<DataType> wider = coercion.widerType(Lists.immutable.of(one, other));
          if (wider.isEmpty()) {
            throw Fault.check(
                    INCOMPATIBLE_COLUMN_TYPE,
                    operation.origin(),
                    operator(operation),
                    Quote.ordinal(i),
                    Quote.ordinal(1),
                    other,
                    one)
                .raise();
          }
          return wider.get();
        });
  }

  public static boolean hasTypes(Plan plan, ImmutableList<DataType> types) {
    return plan.output().corresponds(types, (column, type) -> column.dataType().is(type));
  }

  /** A projection that gives the plan's columns as the given types. */
  public static Plan castColumns(Plan plan, ImmutableList<DataType> types, Scope scope) {
    ImmutableList<Expression> items =
        plan.output()
            .collectWithIndex(
                (column, i) -> {
                  Expression cast = Cast.implicit(column, types.get(i), scope.settings());
                  return cast == column ? column : Alias.of(cast, column.name(), scope.newId());
                });
    return Project.of(items, plan, plan.origin());
  }

  private static String operator(BinaryPlan operation) {
    boolean isAll =
        operation instanceof Except except
            ? except.isAll()
            : operation instanceof Intersect intersect && intersect.isAll();
    return operation.nodeName().toUpperCase(Locale.ROOT) + (isAll ? " ALL" : "");
  }
}

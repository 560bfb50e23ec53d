package dev.touchstone.rule.unknown;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedStar;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Plans;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.UnknownOperator;
import dev.touchstone.plan.cte.CteRelationDef;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.join.JoinType;
import dev.touchstone.plan.set.SetOperation;
import dev.touchstone.plan.unresolved.UnresolvedHaving;
import dev.touchstone.plan.unresolved.UnresolvedHint;
import dev.touchstone.plan.unresolved.UnresolvedInlineTable;
import dev.touchstone.plan.unresolved.UnresolvedLateralView;
import dev.touchstone.plan.unresolved.UnresolvedQualify;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.plan.unresolved.UnresolvedSubqueryColumnAliases;
import dev.touchstone.plan.unresolved.UnresolvedTableValuedFunction;
import dev.touchstone.plan.unresolved.UnresolvedViewColumns;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.UnknownType;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** What is still sure of an operator's columns when its own rule cannot finish it. */
public final class UnknownColumns {
  private UnknownColumns() {}

  /** Whether the plan may have columns of other names than it shows. */
  public static boolean isOpen(Plan plan) {
    return plan.output().anySatisfy(column -> UnknownType.hidesNames(column.dataType()));
  }

  /** Whether a column of the plan is of the unknown type. */
  public static boolean anyIn(Plan plan) {
    return Trait.any(plan.output(), Trait.UNKNOWN);
  }

  public static boolean hasUnknownWidth(Plan plan) {
    return plan.output().anySatisfy(column -> column.dataType() == UnknownType.COLUMNS);
  }

  /** What takes the operator's place, so that those above it go on. */
  static Plan standIn(Plan operator, Scope scope) {
    Origin origin = operator.origin();
    if (operator instanceof UnresolvedRelation relation) {
      return SubqueryAlias.of(
          relation.nameParts(), over(operator, named(Lists.immutable.empty(), scope)), origin);
    }
    if (operator instanceof UnresolvedLateralView view && view.child().isResolved()) {
      // A join keeps what a USING below it hides.
      ImmutableList<Attribute> added =
          named(view.columnNames(), scope)
              .collect(column -> column.withQualifier(Lists.immutable.of(view.qualifier())));
      return Join.of(
          view.child(),
          UnknownOperator.of(added, Lists.immutable.empty(), origin),
          JoinType.CROSS,
          Optional.empty(),
          origin);
    }
    if (operator instanceof CteRelationDef definition) {
      return definition.withChild(over(operator, named(Lists.immutable.empty(), scope)));
    }
    if (operator instanceof Filter
        || operator instanceof Sort
        || operator instanceof UnresolvedHaving
        || operator instanceof UnresolvedQualify
        || operator instanceof UnresolvedHint) {
      return ((UnaryPlan) operator).child();
    }
    if ((operator instanceof Project || operator instanceof Aggregate)
        && Plans.selectList(operator).anySatisfy(UnresolvedStar.class::isInstance)) {
      return withSelectList(
          operator,
          Plans.selectList(operator)
              .collect(
                  item ->
                      item instanceof UnresolvedStar
                          ? UnresolvedAlias.unnamed(UnknownValue.columns(item.origin()))
                          : item));
    }
    return over(operator, columnsOf(operator, scope));
  }

  static Plan withSelectList(Plan select, ImmutableList<Expression> items) {
    return select instanceof Aggregate aggregate
        ? aggregate.withAggregateExpressions(items)
        : ((Project) select).withProjectList(items);
  }

  private static ImmutableList<Attribute> columnsOf(Plan operator, Scope scope) {
    if (operator instanceof SetOperation both && both.left().isResolved()) {
      return both.left()
          .output()
          .collect(
              column ->
                  column(
                      column.name(),
                      column.dataType() instanceof UnknownType type ? type : UnknownType.VALUE,
                      scope));
    }
    if (operator instanceof UnresolvedSubqueryColumnAliases aliases) {
      return named(aliases.names(), scope);
    }
    if (operator instanceof UnresolvedViewColumns view) {
      return view.definition()
          .schema()
          .fields()
          .collect(
              field ->
                  Attribute.of(field.name(), field.type().withoutCharTypes(), true, scope.newId()));
    }
    if (operator instanceof UnresolvedInlineTable table) {
      boolean isOpen =
          table
              .expressions()
              .anySatisfy(
                  item ->
                      item instanceof UnknownValue value
                          && value.dataType() == UnknownType.COLUMNS);
      return isOpen
          ? named(table.names(), scope).newWithAll(named(Lists.immutable.empty(), scope))
          : named(table.names(), scope);
    }
    return named(
        operator instanceof UnresolvedTableValuedFunction function
            ? function.columnNames()
            : Lists.immutable.empty(),
        scope);
  }

  /** Without names, the columns are open. */
  private static ImmutableList<Attribute> named(ImmutableList<String> names, Scope scope) {
    return names.isEmpty()
        ? Lists.immutable.of(column(UnknownValue.OTHER_COLUMNS, UnknownType.COLUMNS, scope))
        : names.collect(name -> column(name, UnknownType.VALUE, scope));
  }

  private static Attribute column(String name, UnknownType type, Scope scope) {
    return Attribute.of(name, type, true, scope.newId());
  }

  /** A child that refers to the recursion around it cannot be resolved without that. */
  private static Plan over(Plan operator, ImmutableList<Attribute> columns) {
    return UnknownOperator.of(
        columns,
        operator.children().reject(child -> child.has(Trait.RECURSIVE_REFERENCE)),
        operator.origin());
  }
}

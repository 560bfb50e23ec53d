package dev.touchstone.rule.grouping;

import static dev.touchstone.error.Condition.MISSING_ATTRIBUTES__RESOLVED_ATTRIBUTE_MISSING_FROM_INPUT;

import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.expression.NamedExpression;
import dev.touchstone.expression.unresolved.MissingColumn;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.unresolved.UnresolvedHaving;
import dev.touchstone.rule.Rule;
import dev.touchstone.rule.aggregate.AggregateExtender;
import dev.touchstone.rule.aggregate.ResolveHaving;
import dev.touchstone.scope.HavingColumns;
import dev.touchstone.scope.Rounds;
import dev.touchstone.scope.RoundsBeforeSets;
import dev.touchstone.scope.Scope;
import dev.touchstone.scope.VariableLookup;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Trait;
import java.util.function.Function;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/**
 * Expands the grouping sets below a HAVING, whose names were bound before the keys were copied.
 *
 * <pre>
 * Having (a#0 > 1)                    =>   Having (a#2 > 1)
 * +- Aggregate [rollup(a#0)], [a#0]        +- Aggregate [a#2, spark_grouping_id#3], [a#2]
 *                                             +- Expand
 * </pre>
 */
public final class ResolveHavingOverSets implements Rule<UnresolvedHaving> {
  @Override
  public Plan rewrite(UnresolvedHaving having, Scope scope) {
    if (!(having.child() instanceof Aggregate aggregate) || !SelectedSets.areDue(aggregate)) {
      return having;
    }

    if (having.condition().has(Trait.INVALID)) {
      // Spark expands all the same, and so meets the aggregate's mistakes first.
      Aggregate expanded = Expansion.aggregate(SelectedSets.of(aggregate), aggregate, scope);
      Expression condition = outsideAggregates(having.condition(), ResolveHavingOverSets::nameOf);
      return UnresolvedHaving.of(
          overExpanded(condition, aggregate, expanded, true), expanded, having.origin());
    }
    if (!having.condition().isResolved()
        || !(scope.columnsOf(having) instanceof HavingColumns columns)) {
      return having;
    }
    SelectedSets selected = SelectedSets.of(aggregate);
    RoundsBeforeSets rounds = RoundsBeforeSets.of(aggregate, scope.settings());
    Expression condition = having.condition();
    Aggregate widened = aggregate;
    // Spark expands as soon as it has bound the names. A condition that is not done by then loses
    // the keys that are not selected: HAVING k > 1 works, and HAVING k > 1 AND sum(a) > 1 does not.
    boolean isDone = rounds.complete(condition);
    if (isDone) {
      AggregateExtender extender =
          new AggregateExtender(aggregate.withGroupingExpressions(selected.keys()), scope);
      condition = extender.pushDown(condition);
      widened = extender.aggregate();
    }
    boolean staysBelowWindows = !isDone && aggregate.has(Trait.WINDOW);
    if (staysBelowWindows) {
      checkBelowWindows(condition, aggregate);
    }
    condition =
        rounds.mapClosedLambdas(
            condition,
            lambda ->
                lambda.replace(
                    Trait.MISSING_COLUMN,
                    part -> part instanceof MissingColumn mark ? nameOf(mark) : part));
    // A key that a late name adds to the select list is found there by the others too.
    MutableList<String> late = unboundOutsideAggregates(condition);
    condition =
        outsideAggregates(
            condition,
            mark ->
                staysBelowWindows
                        || late.anySatisfy(name -> scope.settings().sameName(name, mark.name()))
                    ? nameOf(mark)
                    : selected(mark, columns, scope));
    if (selected.isGrandTotal(scope.settings())) {
      condition = GroupingCalls.GRAND_TOTAL.replaceIn(condition);
    }
    Aggregate expanded = Expansion.aggregate(selected, widened, scope);

    condition = overExpanded(condition, widened, expanded, !isDone);
    Plan result =
        isDone && !ResolveHaving.isCorrelated(having)
            ? Filter.of(condition, expanded, having.origin())
            : UnresolvedHaving.of(condition, expanded, having.origin());
    int width = aggregate.aggregateExpressions().size();
    return expanded.output().size() == width
        ? result
        : Project.of(expanded.output().take(width), result, having.origin());
  }

  private static void checkBelowWindows(Expression condition, Aggregate aggregate) {
    if (Rounds.hasAddedCast(condition)) {
      // Spark then looks at the arguments of grouping functions before it binds them to the copies.
      GroupingCalls.GRAND_TOTAL.replaceIn(condition);
    }
    ImmutableList<Attribute> windows =
        NamedExpression.toAttributes(
            aggregate.aggregateExpressions().select(item -> item.has(Trait.WINDOW)));
    for (Attribute column : condition.find(Trait.COLUMN, Attribute.class)) {
      if (column.isAmong(windows)) {
        throw Fault.check(
                MISSING_ATTRIBUTES__RESOLVED_ATTRIBUTE_MISSING_FROM_INPUT,
                column.origin(),
                column,
                aggregate.child().output(),
                aggregate,
                "HAVING cannot name the window "
                    + Identifiers.quote(column.name())
                    + "; use QUALIFY.")
            .raise();
      }
    }
  }

  private static Expression outsideAggregates(
      Expression expression, Function<MissingColumn, Expression> change) {
    if (!expression.has(Trait.MISSING_COLUMN) || expression instanceof AggregateExpression) {
      return expression;
    }
    return expression instanceof MissingColumn mark
        ? change.apply(mark)
        : expression.mapChildren(child -> outsideAggregates(child, change));
  }

  private static MutableList<String> unboundOutsideAggregates(Expression part) {
    if (part instanceof UnresolvedAttribute name) {
      return Lists.mutable.of(name.nameParts().getLast());
    }
    return part instanceof AggregateExpression
        ? Lists.mutable.empty()
        : part.children().toList().flatCollect(ResolveHavingOverSets::unboundOutsideAggregates);
  }

  private static UnresolvedAttribute nameOf(MissingColumn mark) {
    return UnresolvedAttribute.of(mark.nameParts(), mark.origin());
  }

  /** The column of the select list that has the name. */
  private static Expression selected(MissingColumn mark, HavingColumns columns, Scope scope) {
    Expression found;
    try {
      found =
          VariableLookup.after(columns::withoutAggregateInput, nameOf(mark), scope.environment());
    } catch (FaultException e) {
      // Spark analyzes a subquery again while it is unresolved, and finds the key the second time.
      return columns.outerInput().isPresent() && e.fault().condition().isUnknownColumn()
          ? nameOf(mark)
          : InvalidExpression.of(e.fault(), nameOf(mark));
    }
    if (!found.isResolved() || !found.dataType().equals(mark.dataType())) {
      throw Fault.unsupported(Feature.HAVING_HIDDEN_COLUMN, mark.origin()).raise();
    }
    return found;
  }

  /** A name that Spark binds once more keeps its spelling. */
  private static Expression overExpanded(
      Expression expression, Aggregate before, Aggregate after, boolean keepsSpelling) {
    if (expression instanceof MissingColumn || expression instanceof AggregateExpression) {
      return expression;
    }
    if (!(expression instanceof Attribute column)) {
      return expression.mapChildren(child -> overExpanded(child, before, after, keepsSpelling));
    }
    int position =
        before
            .aggregateExpressions()
            .detectIndex(item -> ((NamedExpression) item).id() == column.id());
    Attribute now = position < 0 ? column : after.output().get(position);
    return keepsSpelling ? now.writtenAs(column.name(), column.origin()) : now;
  }
}

package dev.touchstone.rule.name;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.GroupingSets;
import dev.touchstone.expression.unresolved.MissingColumn;
import dev.touchstone.expression.unresolved.MultiAlias;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Plans;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.RepartitionByExpression;
import dev.touchstone.plan.SetOperation;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.cte.WithCte;
import dev.touchstone.plan.unresolved.UnresolvedHaving;
import dev.touchstone.plan.unresolved.UnresolvedQualify;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;

/**
 * Brings up the columns that an operator names and its child does not give, and hides them again.
 *
 * <pre>
 * Sort [b#1 ASC]     =>   Project [a#0]
 * +- Project [a#0]        +- Sort [b#1 ASC]
 *                            +- Project [a#0, b#1]
 * </pre>
 */
public final class AddMissingColumns implements Rule<Plan> {
  @Override
  public Plan rewrite(Plan operator, Scope scope) {
    if (!operator.has(Trait.MISSING_COLUMN) || !isReady(operator)) {
      return operator;
    }
    MutableList<MissingColumn> marks = Lists.mutable.empty();
    operator
        .expressions()
        .forEach(e -> e.forEach(Trait.MISSING_COLUMN, MissingColumn.class, marks::add));
    if (marks.anySatisfy(mark -> mark.source() == MissingColumn.Source.AGGREGATE_INPUT)) {
      return operator;
    }
    MutableList<Attribute> wanted =
        marks.collect(MissingColumn::toAttribute).distinctBy(Attribute::id);
    // A clause that reaches down adds columns as it names them; others, as the joins hide them.
    boolean asNamed =
        operator instanceof Sort
            || operator instanceof Filter
            || operator instanceof RepartitionByExpression;
    Plan widened =
        operator
            .mapExpressions(MissingColumn::unmark)
            .mapChildren(child -> provide(child, wanted, asNamed));
    return operator.has(Trait.UNRESOLVED)
        ? widened
        : Plans.restoreOutput(operator.output(), widened);
  }

  /** Grouping sets stay unresolved until they are expanded, which waits for this rule. */
  private static boolean isReady(Plan operator) {
    return !(operator instanceof UnresolvedHaving || operator instanceof UnresolvedQualify)
        && !(operator instanceof Project && operator.has(Trait.GENERATOR))
        && operator.children().noneSatisfy(child -> child.has(Trait.UNRESOLVED))
        && operator.expressions().allSatisfy(AddMissingColumns::isBound);
  }

  private static boolean isBound(Expression expression) {
    boolean awaitsOperator = expression instanceof GroupingSets || expression instanceof MultiAlias;
    return awaitsOperator
        ? expression.children().allSatisfy(AddMissingColumns::isBound)
        : expression.isResolved();
  }

  /** The plan, giving also those of the wanted columns that lie below it. */
  public static Plan provide(Plan plan, ListIterable<Attribute> wanted, boolean asNamed) {
    IntHashSet given = Attribute.ids(plan.output());
    ListIterable<Attribute> missing = wanted.reject(column -> given.contains(column.id()));
    if (missing.isEmpty() || plan instanceof SubqueryAlias || plan instanceof SetOperation) {
      return plan;
    }
    if (plan instanceof WithCte with) {
      return with.mapChildren(
          child -> child == with.plan() ? provide(child, missing, asNamed) : child);
    }
    Plan widened = plan.mapChildren(child -> provide(child, missing, asNamed));
    ImmutableList<Attribute> available = Plans.input(widened);
    IntHashSet missingIds = Attribute.ids(missing);
    ListIterable<Attribute> inOrder =
        asNamed ? missing : plan.hiddenOutput().select(column -> missingIds.contains(column.id()));
    // Each column keeps the spelling that it has below, whatever the query wrote.
    ImmutableList<Expression> added =
        Lists.immutable.ofAll(
            inOrder.flatCollect(
                column -> available.select(own -> own.id() == column.id()).take(1)));
    if (widened instanceof Project project) {
      return project.withProjectList(Nodes.concat(project.projectList(), added));
    }
    return widened instanceof Aggregate aggregate
        ? aggregate.withAggregateExpressions(Nodes.concat(aggregate.aggregateExpressions(), added))
        : widened;
  }
}

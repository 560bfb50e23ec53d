package dev.touchstone.check;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.plan.InvalidPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.source.View;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Gathers the faults of a rewritten plan, in the order in which Spark would meet them. */
public final class CheckAnalysis {
  private final MutableList<Fault> faults = Lists.mutable.empty();

  private final Catalog catalog;

  private CheckAnalysis(Catalog catalog) {
    this.catalog = catalog;
  }

  /** Every independent fault, with the one that Spark would report first. */
  public static ImmutableList<Fault> faults(Plan plan, Catalog catalog, Settings settings) {
    CheckAnalysis check = new CheckAnalysis(catalog);
    check.visit(plan, settings);
    if (check.faults.isEmpty() && !plan.isResolved()) {
      Plan stuck = lowestUnresolved(plan);
      check.faults.add(Fault.unsupported(Feature.UNRESOLVED_FORM, stuck.origin(), stuck));
    }
    return check.faults.sortThisBy(Fault::stage).distinct().toImmutable();
  }

  /** Bottom-up: the children, then the expressions with their subqueries, then the operator. */
  private void visit(Plan plan, Settings settings) {
    if (plan instanceof InvalidPlan invalid) {
      visitChildren(invalid.original(), settings);
      visitExpressions(invalid.original(), settings);
      faults.add(invalid.fault().orAt(invalid.origin()));
      return;
    }

    int before = faults.size();
    visitChildren(plan, plan instanceof View view ? view.definition().settings() : settings);
    attempt(() -> EarlyChecks.check(plan));
    WriteChecks.early(plan, settings, faults::add);
    visitExpressions(plan, settings);
    if (faults.size() == before) {
      attempt(
          () -> {
            PlacementChecks.afterExpressions(plan);
            WriteChecks.check(plan, catalog, settings);
          });
    }
  }

  private void visitChildren(Plan plan, Settings settings) {
    ImmutableList<Plan> children = plan.children();
    for (int i = 0; i < children.size(); i++) {
      visit(children.get(i), settings);
    }
  }

  private void visitExpressions(Plan plan, Settings settings) {
    if (plan.has(Trait.INVALID | Trait.SUBQUERY)) {
      plan.expressions().forEach(expression -> visit(expression, plan, settings));
    }
  }

  private void visit(Expression expression, Plan operator, Settings settings) {
    if (!expression.has(Trait.INVALID | Trait.SUBQUERY)) {
      return;
    }
    if (expression instanceof InvalidExpression invalid) {
      visit(invalid.original(), operator, settings);
      faults.add(invalid.fault().orAt(invalid.origin()));
      return;
    }
    Fault ofKey = MapKeys.faultOf(expression);
    if (ofKey != null) {
      faults.add(ofKey);
      return;
    }
    int before = faults.size();
    expression.children().forEach(child -> visit(child, operator, settings));
    if (expression instanceof SubqueryExpression subquery) {
      visit(subquery.plan(), settings);
      if (faults.size() == before && subquery.isResolved()) {
        attempt(() -> SubqueryChecks.check(subquery, operator, settings));
      }
    }
  }

  private void attempt(Runnable check) {
    try {
      check.run();
    } catch (FaultException e) {
      faults.add(e.fault());
    }
  }

  private static Plan lowestUnresolved(Plan plan) {
    Plan below = plan.children().detect(child -> !child.isResolved());
    if (below == null) {
      below =
          SubqueryExpression.in(plan)
              .collect(SubqueryExpression::plan)
              .detect(inner -> !inner.isResolved());
    }
    return below == null ? plan : lowestUnresolved(below);
  }
}

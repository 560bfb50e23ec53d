package dev.touchstone.check;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.plan.InvalidPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.source.View;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Gathers the faults of a rewritten plan, in the order in which Spark would meet them. */
public final class CheckAnalysis {
  private final MutableList<Fault> faults = Lists.mutable.empty();

  /** Whether an operator is checked even though there is a fault below it. */
  private final boolean goesOn;

  /** Whether this is a subquery of an operator that has, or has had, a fault. */
  private boolean isInUnfinished;

  private CheckAnalysis(boolean goesOn) {
    this.goesOn = goesOn;
  }

  /** Every independent fault, with the one that Spark would report first. */
  public static ImmutableList<Fault> faults(Plan plan, Settings settings) {
    CheckAnalysis check = new CheckAnalysis(false);
    check.visitWhole(plan, settings);
    if (check.faults.isEmpty() && !plan.isResolved()) {
      Plan stuck = lowestUnresolved(plan);
      check.faults.add(Fault.unsupported(Feature.UNRESOLVED_FORM, stuck.origin(), stuck));
    }
    return check.faults.isEmpty()
        ? Lists.immutable.empty()
        : check.faults.sortThisBy(Fault::stage).distinct().toImmutable();
  }

  /** As {@link #faults}, with those that Spark would meet once the ones below are mended. */
  public static ImmutableList<Fault> allFaults(Plan plan, Settings settings) {
    CheckAnalysis check = new CheckAnalysis(true);
    check.visitWhole(plan, settings);
    return check.faults.toImmutable();
  }

  private void visitWhole(Plan plan, Settings settings) {
    visit(plan, settings);
    if (faults.isEmpty() && plan.has(Trait.NONDETERMINISTIC) && plan.isResolved()) {
      attempt(plan, () -> InputFileChecks.check(plan));
    }
  }

  /** Bottom-up: the children, then the expressions with their subqueries, then the operator. */
  private void visit(Plan plan, Settings settings) {
    if (!plan.has(Trait.OPERATION)) {
      return;
    }
    if (plan instanceof InvalidPlan invalid) {
      visitChildren(invalid.original(), settings);
      visitExpressions(invalid.original(), settings);
      if (!Consequences.follows(invalid.fault(), invalid.original())) {
        faults.add(invalid.fault().orAt(invalid.origin()));
      }
      return;
    }

    int before = faults.size();
    visitChildren(plan, plan instanceof View view ? view.definition().settings() : settings);
    if (goesOn) {
      before = faults.size();
    }
    attempt(plan, () -> EarlyChecks.check(plan, settings));
    WriteChecks.early(plan, settings, faults::add);
    visitExpressions(plan, settings);
    if (faults.size() == before) {
      attempt(
          plan,
          () -> {
            PlacementChecks.afterExpressions(plan);
            WriteChecks.check(plan, settings);
          });
    }
  }

  private void visitChildren(Plan plan, Settings settings) {
    if (!plan.childrenHave(Trait.OPERATION)) {
      return;
    }
    if (plan instanceof UnaryPlan unary) {
      visit(unary.child(), settings);
      return;
    }
    ImmutableList<Plan> children = plan.children();
    for (int i = 0; i < children.size(); i++) {
      visit(children.get(i), settings);
    }
  }

  private void visitExpressions(Plan plan, Settings settings) {
    if (plan.has(Trait.INVALID | Trait.SUBQUERY)) {
      SubqueryChecks subqueries = new SubqueryChecks(plan, settings);
      for (Expression expression : plan.expressions()) {
        visit(expression, plan, subqueries, settings);
      }
    }
  }

  private void visit(
      Expression expression, Plan operator, SubqueryChecks subqueries, Settings settings) {
    if (!expression.has(Trait.INVALID | Trait.SUBQUERY)) {
      return;
    }
    if (expression instanceof InvalidExpression invalid) {
      visit(invalid.original(), operator, subqueries, settings);
      if (!Consequences.follows(invalid.fault(), invalid.original(), operator)) {
        faults.add(invalid.fault().orAt(invalid.origin()));
      }
      return;
    }
    Fault ofKey = MapKeys.faultOf(expression);
    if (ofKey != null) {
      faults.add(ofKey);
      return;
    }
    int before = faults.size();
    for (Expression child : expression.children()) {
      visit(child, operator, subqueries, settings);
    }
    if (expression instanceof SubqueryExpression subquery) {
      boolean outside = isInUnfinished;
      isInUnfinished = goesOn && operator.has(Trait.UNRESOLVED | Trait.UNKNOWN);
      visit(subquery.plan(), settings);
      isInUnfinished = outside;
      if (faults.size() == before
          && subquery.isResolved()
          && !(goesOn && operator.has(Trait.UNRESOLVED))) {
        attempt(operator, () -> subqueries.check(subquery));
      }
    }
  }

  private void attempt(Plan operator, Runnable check) {
    try {
      check.run();
    } catch (FaultException e) {
      if (!Consequences.followsInCheck(e.fault(), operator)
          && !(isInUnfinished && Consequences.mayAwaitEnclosingQuery(e.fault(), operator))) {
        faults.add(e.fault());
      }
    }
  }

  /** An operator that is not resolved, though all below it is. */
  public static Plan lowestUnresolved(Plan plan) {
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

package dev.touchstone.upgrade;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.command.Effect;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.source.View;
import dev.touchstone.rewrite.StepListener;
import dev.touchstone.tree.Node;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** A statement as one Spark takes it. */
record Analysis(Outcome outcome, ImmutableList<Plan> plans) {
  static Analysis of(String sql, Session session) {
    MutableList<Plan> plans = Lists.mutable.empty();
    Outcome outcome =
        session.analyze(
            sql,
            new StepListener() {
              @Override
              public void onStep(String rule, Node before, Node after, Object scope) {}

              @Override
              public void onFinish(Plan parsed, Plan result) {
                // A tolerant session goes on from where it has got to.
                plans.removeIf(plan -> plan == parsed);
                plans.add(result);
              }
            });
    if (outcome instanceof Outcome.Accepted command
        && Effect.plansOf(command.effect()).notEmpty()) {
      return new Analysis(outcome, Effect.plansOf(command.effect()));
    }
    return new Analysis(
        outcome,
        plans
            .select(plan -> plan.isResolved() && !(outcome instanceof Outcome.Rejected))
            .toImmutable());
  }

  boolean isTaken() {
    return outcome instanceof Outcome.Resolved || outcome instanceof Outcome.Accepted;
  }

  /** The columns of a query, or of the table or view that a query defines. */
  ImmutableList<Attribute> result() {
    boolean hasResult =
        outcome instanceof Outcome.Resolved
            || (outcome instanceof Outcome.Accepted command
                && !(command.effect() instanceof Effect.Insert
                    || command.effect() instanceof Effect.Several));
    return hasResult ? plans.flatCollect(Plan::output) : Lists.immutable.empty();
  }

  /** The operators that the statement itself writes. A view's are reported where it is made. */
  MutableList<Plan> operators() {
    MutableList<Plan> operators = Lists.mutable.empty();
    plans.each(plan -> gather(plan, operators));
    return operators;
  }

  private static void gather(Plan plan, MutableList<Plan> operators) {
    operators.add(plan);
    if (!(plan instanceof View)) {
      plan.children().each(child -> gather(child, operators));
      SubqueryExpression.in(plan).each(subquery -> gather(subquery.plan(), operators));
    }
  }

  /** Every part of their expressions, outer before inner. */
  MutableList<Expression> expressions() {
    MutableList<Expression> parts = Lists.mutable.empty();
    operators().flatCollect(Plan::expressions).each(whole -> gather(whole, parts));
    return parts;
  }

  private static void gather(Expression expression, MutableList<Expression> parts) {
    parts.add(expression);
    expression.children().each(child -> gather(child, parts));
  }
}

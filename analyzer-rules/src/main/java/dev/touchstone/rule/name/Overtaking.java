package dev.touchstone.rule.name;

import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Generate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.RepartitionByExpression;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.join.LateralJoin;
import dev.touchstone.scope.Rounds;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;

/**
 * Spark brings up hidden keys at the start of a round, from the top. So an operator overtakes those
 * below it that were resolved in the same round. Here those have been served already, and {@link
 * Widening} has to rearrange what they got.
 */
final class Overtaking {
  private Overtaking() {}

  /** An operator that is served a second time comes after its own first keys. */
  static boolean overtakes(Plan operator) {
    return Rounds.takesOne(operator)
        && !(operator instanceof UnaryPlan unary && hasKeysAtHand(unary));
  }

  /** Whether the projection only hides the keys of an operator that others can overtake. */
  static boolean dropsProjection(Project project) {
    Plan operator = project.child();
    return project.restoresOutput()
        && (operator instanceof Join || operator instanceof Filter || operator instanceof Generate)
        && operator.hiddenOutput().notEmpty()
        && canBeOvertaken(operator);
  }

  /**
   * A generator leaves its select list resolved, and a clause that reaches down for hidden keys
   * does so before all others.
   */
  static boolean canBeOvertaken(Plan operator) {
    if (operator instanceof Generate generate && generate.qualifier().isEmpty()) {
      return true;
    }
    return Rounds.isPrompt(operator)
        && !(canReach(operator) && hasKeysAtHand((UnaryPlan) operator));
  }

  /** Whether the operator already gets a key that it uses from the join just below. */
  private static boolean hasKeysAtHand(UnaryPlan operator) {
    Plan below = operator.child();
    while (below instanceof Generate || below instanceof LateralJoin) {
      below = ((UnaryPlan) below).child();
    }
    if (!(below instanceof Project join) || join.hidden().isEmpty()) {
      return false;
    }
    IntHashSet keys =
        Attribute.ids(join.hidden()).withoutAll(Attribute.ids(join.child().hiddenOutput()));
    keys.retainAll(Attribute.ids(join.output()));
    return operator
        .expressions()
        .flatCollect(expression -> expression.find(Trait.COLUMN, Attribute.class))
        .anySatisfy(column -> keys.contains(column.id()));
  }

  /** Whether this is a clause that reaches down for columns as it binds its names. */
  static boolean canReach(Plan operator) {
    return operator instanceof Sort
        || operator instanceof Filter
        || operator instanceof RepartitionByExpression;
  }
}

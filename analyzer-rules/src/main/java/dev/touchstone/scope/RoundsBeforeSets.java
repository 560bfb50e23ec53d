package dev.touchstone.scope;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.LambdaFunction;
import dev.touchstone.expression.LambdaVariable;
import dev.touchstone.expression.VariableReference;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.LocalRelation;
import dev.touchstone.plan.source.View;
import dev.touchstone.tree.Trait;
import java.util.function.UnaryOperator;

/**
 * The rounds that pass before Spark expands the grouping sets below a HAVING. They look up calls of
 * constants, and open the lambdas of those. No name is bound in them, and no cast is added.
 *
 * @param takesLevels whether a round looks up only one level of nested calls
 */
public record RoundsBeforeSets(int count, boolean takesLevels) {
  private static final int NEVER = Short.MAX_VALUE;

  public static RoundsBeforeSets of(Aggregate aggregate, Settings settings) {
    boolean takesLevels = !settings.has(Capability.NESTED_LOOKUPS);
    // The Spark that takes a round for each level also takes one for VALUES.
    boolean isReady =
        Rounds.isReadyInFirst(aggregate.child()) && !(takesLevels && readsValues(aggregate));
    boolean isDoneAtOnce =
        aggregate.spelling() != Aggregate.Spelling.BY_POSITION && Rounds.isPromptInFirst(aggregate);
    return new RoundsBeforeSets((isReady ? 0 : 1) + (isDoneAtOnce ? 0 : 1), takesLevels);
  }

  private static boolean readsValues(Plan plan) {
    return plan instanceof LocalRelation
        || (!(plan instanceof View) && plan.children().anySatisfy(RoundsBeforeSets::readsValues));
  }

  /** Whether they leave nothing of the condition to resolve but its names. */
  public boolean complete(Expression condition) {
    return complete(condition, 1);
  }

  private boolean complete(Expression part, int opened) {
    int round = lookupOf(part, opened);
    return !needsCast(part)
        && !Rounds.hasUnseenCast(part)
        && (!Rounds.isLookedUp(part) || round <= count)
        && part.children()
            .allSatisfy(child -> complete(child, child instanceof LambdaFunction ? round : opened));
  }

  /** Changes each lambda that is still closed after them, and whose names are bound later. */
  public Expression mapClosedLambdas(Expression condition, UnaryOperator<Expression> change) {
    return mapClosedLambdas(condition, 1, change);
  }

  private Expression mapClosedLambdas(
      Expression part, int opened, UnaryOperator<Expression> change) {
    if (!part.has(Trait.LAMBDA)) {
      return part;
    }
    int round = lookupOf(part, opened);
    return part.mapChildren(
        child -> {
          if (!(child instanceof LambdaFunction)) {
            return mapClosedLambdas(child, opened, change);
          }
          return round > count ? change.apply(child) : mapClosedLambdas(child, round, change);
        });
  }

  /** A cast of nullability comes later, and nothing waits for it. */
  private static boolean needsCast(Expression part) {
    return part instanceof Cast cast
        && cast.isImplicit()
        && !(cast.dataType().isComplex() && cast.keepsShape());
  }

  /** The round in which a call is looked up, and its lambdas opened. */
  private int lookupOf(Expression call, int opened) {
    return call.children()
        .reject(LambdaFunction.class::isInstance)
        .collectInt(operand -> firstUseOf(operand, opened))
        .maxIfEmpty(1);
  }

  /** The first round that can look up a call of the operand. */
  private int firstUseOf(Expression operand, int opened) {
    if (operand instanceof LambdaVariable) {
      return opened + 1;
    }
    if (operand.has(Trait.COLUMN | Trait.OUTER_REFERENCE | Trait.SUBQUERY)
        || operand instanceof VariableReference
        || Fields.isExtraction(operand)
        || needsCast(operand)) {
      return NEVER;
    }
    int round = lookupOf(operand, opened);
    int use = takesLevels && Rounds.isLookedUp(operand) ? round + 1 : round;
    for (LambdaFunction lambda : operand.children().selectInstancesOf(LambdaFunction.class)) {
      use = Math.max(use, Math.max(round + 1, firstUseOf(lambda.child(), round)));
    }
    return use;
  }
}

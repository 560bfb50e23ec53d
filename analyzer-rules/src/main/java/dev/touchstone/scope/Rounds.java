package dev.touchstone.scope;

import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.unresolved.LateralAliasReference;
import dev.touchstone.function.window.WindowFunctions;
import dev.touchstone.plan.Expand;
import dev.touchstone.plan.Generate;
import dev.touchstone.plan.LeafPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.Window;
import dev.touchstone.plan.source.LocalRelation;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.plan.source.View;
import dev.touchstone.tree.Trait;
import java.util.Arrays;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;

/** What is left of Spark's rounds: the shape of a few of its plans depends on them. */
public final class Rounds {
  private Rounds() {}

  /**
   * Whether Spark needs another round for this expression once it has bound the columns, to look up
   * a function or to add a cast.
   */
  public static boolean needsAnother(Expression expression) {
    return hasAddedCast(expression) || hasCallOfColumn(expression);
  }

  /**
   * Whether Spark's first round resolves this select list: it reads only views and VALUES, through
   * operators that need no second look, and has no cast to add and no window to name.
   */
  public static boolean isResolvedInFirst(UnaryPlan select) {
    return isReadyInFirst(select.child())
        && select
            .expressions()
            .noneSatisfy(
                item -> hasAddedCast(item) || (item.has(Trait.WINDOW) && hasGeneratedName(item)));
  }

  private static boolean isReadyInFirst(Plan plan) {
    if (plan instanceof LeafPlan) {
      return plan instanceof LocalRelation || plan instanceof OneRowRelation;
    }
    return plan instanceof View
        || (!(plan instanceof Window || plan instanceof Generate || plan instanceof Expand)
            && !plan.has(Trait.SUBQUERY | Trait.HIDDEN_OUTPUT)
            && plan.expressions().noneSatisfy(part -> needsAnother(part) || hasGeneratedName(part))
            && plan.children().allSatisfy(Rounds::isReadyInFirst));
  }

  private static boolean hasGeneratedName(Expression item) {
    return item instanceof Alias alias
        && alias.name().equals(alias.child().prettyName())
        && !(alias.child() instanceof Attribute);
  }

  /** Whether coercion has added a cast, which Spark does at the end of a round. */
  public static boolean hasAddedCast(Expression expression) {
    return (expression instanceof Cast cast && !cast.isExplicit())
        || expression.children().anySatisfy(Rounds::hasAddedCast);
  }

  private static boolean hasCallOfColumn(Expression expression) {
    return (expression instanceof Call call
            && call.has(Trait.COLUMN)
            && isLookedUp(call)
            && !WindowFunctions.isRank(call))
        || expression.children().anySatisfy(Rounds::hasCallOfColumn);
  }

  /** Whether Spark resolves the operator in the same pass in which it binds its columns. */
  public static boolean isPrompt(Plan operator) {
    return operator.expressions().allSatisfy(Rounds::isPrompt);
  }

  /** Whether binding a lateral alias is the last thing that the select list waits for. */
  public static boolean endsWithLateralAlias(Project project) {
    IntHashSet used = new IntHashSet();
    project
        .projectList()
        .forEach(
            item ->
                item.forEach(
                    Trait.LATERAL_ALIAS,
                    LateralAliasReference.class,
                    reference -> used.add(reference.id())));
    ImmutableList<Expression> slow = project.projectList().reject(Rounds::isPrompt);
    return slow.noneSatisfy(item -> item.has(Trait.LATERAL_ALIAS))
        && (slow.isEmpty()
            || slow.anySatisfy(item -> item instanceof Alias alias && used.contains(alias.id())));
  }

  private static boolean isPrompt(Expression expression) {
    boolean isUnnamed =
        expression instanceof Alias alias
            && (alias.metadata().generatedName()
                || (alias.child() instanceof Literal && alias.origin() == alias.child().origin()));
    return !isUnnamed
        && !expression.has(Trait.SUBQUERY | Trait.AGGREGATE)
        && !needsAnother(expression);
  }

  private static boolean isLookedUp(Call call) {
    return call.is(Operator.BETWEEN) || Arrays.stream(Operator.values()).noneMatch(call::is);
  }
}

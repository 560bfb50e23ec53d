package dev.touchstone.plan;

import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_3102;

import dev.touchstone.error.Fault;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Trait;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Searches and replacements over a plan, for the few rules that move things across a query. */
public final class Plans {
  private Plans() {}

  /**
   * Visits each operator that has one of the traits, from the top, outside subquery expressions.
   */
  public static void forEach(Plan plan, int traits, Consumer<Plan> action) {
    if (plan.has(traits)) {
      action.accept(plan);
      plan.children().forEach(child -> forEach(child, traits, action));
    }
  }

  /**
   * How many operators pass the test, among those with one of the traits, in subquery expressions
   * too.
   */
  public static int count(Plan plan, int traits, Predicate<Plan> test) {
    if (!plan.has(traits)) {
      return 0;
    }
    int count = test.test(plan) ? 1 : 0;
    for (Plan child : plan.children()) {
      count += count(child, traits, test);
    }
    for (SubqueryExpression subquery : SubqueryExpression.in(plan)) {
      count += count(subquery.plan(), traits, test);
    }
    return count;
  }

  /**
   * Replaces each operator that has one of the traits, from the bottom, outside subquery
   * expressions.
   */
  public static Plan replace(Plan plan, int traits, UnaryOperator<Plan> change) {
    return plan.has(traits)
        ? change.apply(plan.mapChildren(child -> replace(child, traits, change)))
        : plan;
  }

  /** As {@link #replace}, and inside subquery expressions too. */
  public static Plan replaceDeep(Plan plan, int traits, UnaryOperator<Plan> change) {
    UnaryOperator<Expression> enter =
        part ->
            part instanceof SubqueryExpression subquery
                ? subquery.withPlan(replaceDeep(subquery.plan(), traits, change))
                : part;
    return replace(
        plan,
        traits,
        operator -> change.apply(operator.mapExpressions(e -> e.replace(Trait.SUBQUERY, enter))));
  }

  /** The select list of a projection or of an aggregate. */
  public static ImmutableList<Expression> selectList(Plan select) {
    return select instanceof Aggregate aggregate
        ? aggregate.aggregateExpressions()
        : ((Project) select).projectList();
  }

  /** The output of all children, side by side. */
  public static ImmutableList<Attribute> input(Plan operator) {
    if (operator instanceof BinaryPlan binary) {
      return Nodes.concat(binary.left().output(), binary.right().output());
    }
    return operator instanceof UnaryPlan unary ? unary.child().output() : Lists.immutable.empty();
  }

  /** Throws what Spark does when it is to run a plan that reads a stream. */
  public static void requireBatch(Plan plan) {
    if (plan.has(Trait.STREAMING)) {
      throw Fault.execution(_LEGACY_ERROR_TEMP_3102, "").raise();
    }
  }
}

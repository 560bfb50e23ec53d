package dev.touchstone.check;

import static dev.touchstone.error.Condition.INTERNAL_ERROR;
import static dev.touchstone.error.Condition.MULTI_ALIAS_WITHOUT_GENERATOR;
import static dev.touchstone.error.Condition.UNSUPPORTED_EXPR_FOR_OPERATOR;
import static dev.touchstone.error.Condition.UNSUPPORTED_GENERATOR__OUTSIDE_SELECT;
import static dev.touchstone.error.Condition.WINDOW_FUNCTION_NOT_ALLOWED_IN_CLAUSE;
import static dev.touchstone.error.Condition.WINDOW_FUNCTION_WITHOUT_OVER_CLAUSE;

import dev.touchstone.error.Fault;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.expression.Routine;
import dev.touchstone.expression.UnaryExpression;
import dev.touchstone.expression.unresolved.MultiAlias;
import dev.touchstone.expression.unresolved.NamedArgument;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedLambda;
import dev.touchstone.expression.unresolved.UnresolvedWindowExpression;
import dev.touchstone.expression.unresolved.WindowSpecReference;
import dev.touchstone.expression.window.WindowExpression;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Generate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Plans;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.unresolved.UnresolvedHaving;
import dev.touchstone.plan.unresolved.UnresolvedLateralView;
import dev.touchstone.plan.unresolved.UnresolvedPivot;
import dev.touchstone.plan.unresolved.UnresolvedTableValuedFunction;
import dev.touchstone.rule.generator.Generators;
import dev.touchstone.rule.grouping.GroupingCalls;
import dev.touchstone.rule.window.ResolveWindowDefinitions;
import dev.touchstone.tree.Trait;
import java.util.Objects;
import java.util.function.Predicate;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Where windows, generators and grouping functions may stand. */
final class PlacementChecks {
  private static final int PLACED = Trait.WINDOW | Trait.GENERATOR | Trait.INVALID;

  private PlacementChecks() {}

  /** What Spark notices whether or not the operator's expressions are sound. */
  static void beforeExpressions(Plan operator) {
    if (!operator.has(PLACED)) {
      return;
    }
    ImmutableList<Expression> expressions = operator.expressions();
    // An aggregate lists its select list first.
    int items =
        operator instanceof Project || operator instanceof Aggregate
            ? Plans.selectList(operator).size()
            : 0;
    for (int i = 0; i < expressions.size(); i++) {
      Expression expression = expressions.get(i);
      Expression reference =
          first(expression, Trait.UNRESOLVED, WindowSpecReference.class::isInstance);
      // A mistake in the function goes first.
      if (reference != null && !expression.has(Trait.INVALID)) {
        throw ResolveWindowDefinitions.undefined((WindowSpecReference) reference).raise();
      }
      checkGenerators(expression, i < items, operator);
      if (operator instanceof Filter || operator instanceof UnresolvedHaving) {
        Expression window =
            first(
                expression,
                Trait.WINDOW,
                part ->
                    part instanceof WindowExpression || part instanceof UnresolvedWindowExpression);
        if (window != null) {
          throw Fault.resolution(
                  WINDOW_FUNCTION_NOT_ALLOWED_IN_CLAUSE,
                  window.origin(),
                  operator instanceof Filter ? "WHERE" : "HAVING")
              .raise();
        }
      }
    }
  }

  /** What Spark demands of expressions that are sound in themselves. */
  static void afterExpressions(Plan operator) {
    if (!operator.has(Trait.WINDOW_FUNCTION | Trait.GROUPING | Trait.UNRESOLVED)) {
      return;
    }
    for (Expression expression : operator.expressions()) {
      if (expression.has(Trait.WINDOW_FUNCTION)) {
        Expression user =
            first(
                expression,
                Trait.WINDOW_FUNCTION,
                part ->
                    !(part instanceof Alias)
                        && part.children()
                            .anySatisfy(child -> Call.is(child, Routine.Kind.WINDOW)));
        throw Fault.check(
                WINDOW_FUNCTION_WITHOUT_OVER_CLAUSE,
                user == null ? operator.origin() : user.origin(),
                Objects.requireNonNullElse(
                    first(
                        expression,
                        Trait.WINDOW_FUNCTION,
                        part -> Call.is(part, Routine.Kind.WINDOW)),
                    expression))
            .raise();
      }
      Expression lambda = strayLambda(expression);
      if (lambda != null) {
        throw Fault.check(
                INTERNAL_ERROR,
                lambda.origin(),
                "-> makes a lambda, which only a function such as transform takes. A field of JSON is read with get_json_object.")
            .raise();
      }
      Expression grouping = first(expression, Trait.GROUPING, GroupingCalls::isCall);
      if (grouping != null
          && (!operator.has(Trait.UNRESOLVED) || operator instanceof UnresolvedPivot)) {
        throw GroupingCalls.withoutSets(Fault.Stage.CHECK, grouping.origin()).raise();
      }
      if (expression instanceof MultiAlias item
          && item.child().isResolved()
          && !item.has(Trait.GENERATOR)) {
        throw Fault.check(MULTI_ALIAS_WITHOUT_GENERATOR, item.origin(), item.names(), item.child())
            .raise();
      }
    }
  }

  private static @Nullable Expression strayLambda(Expression part) {
    if (part instanceof UnresolvedLambda || !part.has(Trait.UNRESOLVED)) {
      return part instanceof UnresolvedLambda ? part : null;
    }
    boolean takesLambdas = part instanceof UnresolvedFunction || part instanceof NamedArgument;
    for (Expression child : part.children()) {
      Expression found =
          takesLambdas && child instanceof UnresolvedLambda ? null : strayLambda(child);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private static void checkGenerators(Expression expression, boolean isSelected, Plan operator) {
    if (isSelected) {
      Expression value =
          expression instanceof Alias
                  || expression instanceof MultiAlias
                  || expression instanceof UnresolvedAlias
              ? ((UnaryExpression) expression).child()
              : expression;
      for (Expression part : written(value).children()) {
        Expression generator = generatorIn(part);
        if (generator != null) {
          throw Generators.nested(value, generator.origin()).raise();
        }
      }
    } else if (!(operator instanceof Generate
        || operator instanceof UnresolvedLateralView
        || operator instanceof UnresolvedTableValuedFunction)) {
      Expression generator = generatorIn(expression);
      if (generator != null
          && operator instanceof Aggregate aggregate
          && !aggregate.hasGroupingSets()) {
        throw Fault.check(
                UNSUPPORTED_EXPR_FOR_OPERATOR,
                operator.origin(),
                operator.nodeName(),
                Lists.immutable.of(generator))
            .raise();
      }
      if (generator != null) {
        throw Fault.resolution(UNSUPPORTED_GENERATOR__OUTSIDE_SELECT, generator.origin(), operator)
            .raise();
      }
    }
  }

  private static @Nullable Expression generatorIn(Expression expression) {
    return first(expression, Trait.GENERATOR, part -> Call.is(part, Routine.Kind.GENERATOR));
  }

  /** The first part that passes the test, inside faults too, among those that have the trait. */
  private static @Nullable Expression first(
      Expression expression, int trait, Predicate<Expression> test) {
    if (!expression.has(trait | Trait.INVALID)) {
      return null;
    }
    if (test.test(expression)) {
      return expression;
    }
    for (Expression child : written(expression).children()) {
      Expression found = first(child, trait, test);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private static Expression written(Expression expression) {
    return expression instanceof InvalidExpression invalid ? invalid.original() : expression;
  }
}

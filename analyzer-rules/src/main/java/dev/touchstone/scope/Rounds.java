package dev.touchstone.scope;

import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.LeafExpression;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.VariableReference;
import dev.touchstone.expression.unresolved.LateralAliasReference;
import dev.touchstone.function.Property;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Expand;
import dev.touchstone.plan.Generate;
import dev.touchstone.plan.LeafPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.Window;
import dev.touchstone.plan.routine.SqlFunctionCall;
import dev.touchstone.plan.source.LocalRelation;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.plan.source.View;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.DecimalType;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.tuple.Pair;
import org.eclipse.collections.impl.map.mutable.primitive.IntIntHashMap;

/**
 * What is left of Spark's rounds: the shape of a few of its plans, and a few verdicts, depend on
 * them. Each round takes the same steps, so a resolved expression shows at which step Spark was
 * done with it. Moments count steps, from the one at which an operator's columns are bound.
 */
public final class Rounds {
  /** The steps of a round that resolve expressions, in order. */
  private enum Step {
    BIND_NAMES,
    REPLACE_POSITIONS,
    LOOK_UP_FUNCTIONS,
    NAME_ITEMS,
    RESOLVE_SUBQUERIES,
    ADD_CASTS;

    /** The first moment of this step that is not before the given one. */
    private int from(int moment) {
      int start = Math.max(moment, 0);
      return start + Math.floorMod(STEPS.indexOf(this) - start, STEPS.size());
    }
  }

  private static final List<Step> STEPS = List.of(Step.values());
  private static final int BEFORE_COLUMNS = -1;

  /** The calls that the parser builds whole. Spark looks BETWEEN up like a function. */
  private static final Set<String> OPERATORS =
      Arrays.stream(Operator.values())
          .filter(operator -> operator != Operator.BETWEEN)
          .map(Operator::routineName)
          .collect(Collectors.toUnmodifiableSet());

  /** Whether no earlier round has had the chance to look up the calls of constants. */
  private final boolean isFirst;

  private final IntIntHashMap aliasMoments = new IntIntHashMap(0);

  /** Those of a HAVING are resolved a round before its own names. */
  private boolean countsSubqueries;

  private Rounds(boolean isFirst) {
    this.isFirst = isFirst;
  }

  /** Whether Spark has still to look up a function or to add a cast once it has bound the names. */
  public static boolean needsAnother(Expression expression) {
    return new Rounds(false).momentOf(expression) > 0;
  }

  /** Whether Spark resolves the operator in the same step in which it binds its columns. */
  public static boolean isPrompt(Plan operator) {
    return new Rounds(false).momentOfItems(operator.expressions()) == 0;
  }

  /** The same in the first round, which has also to look up the calls of constants. */
  static boolean isPromptInFirst(Plan operator) {
    return new Rounds(true).momentOfItems(operator.expressions()) == 0;
  }

  /** The first of the items that take the fewest rounds. */
  public static Expression firstResolved(ImmutableList<Expression> items) {
    return items.minBy(item -> new Rounds(false).momentOf(item) / STEPS.size());
  }

  /** Whether Spark resolves the operator within the round in which it binds its columns. */
  public static boolean takesOne(Plan operator) {
    return new Rounds(false).momentOfItems(operator.expressions()) < STEPS.size();
  }

  /** The step that completes the operator, and so decides which of Spark's rules meets it first. */
  private static Step lastStep(UnaryPlan operator) {
    if (operator instanceof Aggregate aggregate) {
      if (aggregate.spelling() == Aggregate.Spelling.BY_POSITION) {
        return Step.REPLACE_POSITIONS;
      }
      if (aggregate.spelling() == Aggregate.Spelling.ALL || groupsByItems(aggregate)) {
        return Step.BIND_NAMES;
      }
    }
    boolean isFirst = isReadyInFirst(operator.child());
    return STEPS.get(new Rounds(isFirst).momentOfItems(operator.expressions()) % STEPS.size());
  }

  /** Whether the operator is complete once its names are bound, before any later rule meets it. */
  static boolean endsWithNames(UnaryPlan operator) {
    return lastStep(operator) == Step.BIND_NAMES;
  }

  /** Whether Spark splits off the lateral aliases before it adds a key such as count(*). */
  public static boolean splitsBeforeAddingSortKeys(Aggregate aggregate) {
    Step last = lastStep(aggregate);
    return last == Step.BIND_NAMES || last == Step.ADD_CASTS;
  }

  /**
   * Whether Spark meets the aggregate whole after it looks up functions and before it adds casts.
   */
  public static boolean addsSortKeysBeforeInlining(Aggregate aggregate) {
    if (aggregate.child() instanceof Expand) {
      return false;
    }
    Step last = lastStep(aggregate);
    return last == Step.NAME_ITEMS
        || last == Step.RESOLVE_SUBQUERIES
        || (aggregate.groupingExpressions().isEmpty()
            && last != Step.ADD_CASTS
            && takesOne(aggregate));
  }

  /** Whether Spark inlines an aggregate's SQL functions before it binds the names above it. */
  public static boolean inlinesBeforeBinding(Aggregate aggregate) {
    Step last = lastStep(aggregate);
    // Grouping sets are expanded at the same step as positions are replaced.
    return last == Step.REPLACE_POSITIONS
        || aggregate.child() instanceof Expand
        || (last == Step.LOOK_UP_FUNCTIONS && !addsSortKeysBeforeInlining(aggregate));
  }

  /** Whether Spark pushes the keys of an ORDER BY down before it replaces grouping functions. */
  public static boolean pushesKeysDownFirst(UnaryPlan sort) {
    return lastStep(sort) == Step.LOOK_UP_FUNCTIONS;
  }

  /** Whether looking up a function is the last thing that the select list waits for. */
  public static boolean endsWithFunctions(Project project) {
    return lastStep(project) == Step.LOOK_UP_FUNCTIONS;
  }

  /** Whether the select list was done by the time that Spark took its generator out. */
  public static boolean endsWithGenerator(Project project) {
    return project.child() instanceof Generate generate
        && generate.qualifier().isEmpty()
        && project.projectList().containsAll(generate.generatorOutput().castToList())
        && new Rounds(false).momentOfItems(project.expressions()) <= STEPS.size();
  }

  /** Whether Spark inlines the SQL functions of a select list in the round that completes it. */
  public static boolean isInlinedAtOnce(Project project) {
    return endsWithNames(project) || endsWithFunctions(project);
  }

  /** Whether Spark inlines the SQL functions of a select list before it brings up hidden keys. */
  public static boolean inlinesBeforeWidening(Plan operator) {
    return operator instanceof Project project
        && !project.has(Trait.UNRESOLVED | Trait.LATERAL_ALIAS | Trait.WINDOW | Trait.GROUPING)
        && SqlFunctionCall.isIn(project)
        && isInlinedAtOnce(project);
  }

  /** Whether binding a lateral alias is the last thing that the select list waits for. */
  public static boolean endsWithLateralAlias(Project project) {
    return endsWithNames(project);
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

  /** Whether coercion has added a cast, which Spark does at the end of a round. */
  public static boolean hasAddedCast(Expression expression) {
    return isAddedCast(expression) || expression.children().anySatisfy(Rounds::hasAddedCast);
  }

  /** An alias is bound once the select list is done, and leaves an item's very node. */
  private static boolean groupsByItems(Aggregate aggregate) {
    Set<Expression> values = Collections.newSetFromMap(new IdentityHashMap<>());
    aggregate.aggregateExpressions().forEach(item -> values.add(Alias.strip(item)));
    return aggregate.groupingExpressions().anySatisfy(values::contains);
  }

  static boolean isReadyInFirst(Plan plan) {
    if (plan instanceof LeafPlan) {
      return plan instanceof LocalRelation || plan instanceof OneRowRelation;
    }
    return plan instanceof View
        || (!(plan instanceof Window || plan instanceof Generate || plan instanceof Expand)
            && !plan.has(Trait.HIDDEN_OUTPUT)
            && isPromptInFirst(plan)
            && plan.children().allSatisfy(Rounds::isReadyInFirst));
  }

  private int momentOfItems(ImmutableList<Expression> items) {
    countsSubqueries = true;
    int last = 0;
    for (Expression item : items) {
      int moment = momentOf(item);
      if (item instanceof Alias alias) {
        aliasMoments.put(alias.id(), moment);
      }
      last = Math.max(last, hasGeneratedName(item) ? Step.NAME_ITEMS.from(moment) : moment);
    }
    return last;
  }

  private int momentOf(Expression expression) {
    if (expression instanceof LateralAliasReference reference) {
      return Step.BIND_NAMES.from(aliasMoments.get(reference.id()));
    }
    if (expression instanceof Attribute || expression instanceof VariableReference) {
      return 0;
    }
    int moment =
        countsSubqueries && expression instanceof SubqueryExpression
            ? Step.RESOLVE_SUBQUERIES.from(0)
            : BEFORE_COLUMNS;
    boolean hasCast = hasUnseenCast(expression);
    for (Expression child : writtenOperands(expression)) {
      hasCast |= isAddedCast(child);
      moment = Math.max(moment, momentOf(isAddedCast(child) ? ((Cast) child).child() : child));
    }
    if (Fields.isExtraction(expression) && moment != BEFORE_COLUMNS) {
      moment = Step.BIND_NAMES.from(moment);
    }
    if (isLookedUp(expression) && (moment != BEFORE_COLUMNS || isFirst)) {
      moment = Step.LOOK_UP_FUNCTIONS.from(moment);
    }
    return hasCast
        ? Step.ADD_CASTS.from(moment) + (comparesThroughDecimal(expression) ? STEPS.size() : 0)
        : moment;
  }

  /** Beside a decimal an integer becomes a decimal in one round, and one as wide in the next. */
  private static boolean comparesThroughDecimal(Expression call) {
    ImmutableList<Expression> operands = call.children();
    return operands.anySatisfy(
            operand -> isAddedCast(operand) && isAddedCast(((Cast) operand).child()))
        || (hasUnseenCast(call)
            && operands.size() == 2
            && !Property.PICKS_AN_ARGUMENT.holdsFor(call)
            && operands.anySatisfy(operand -> operand.dataType().isIntegral())
            && operands.anySatisfy(operand -> operand.dataType() instanceof DecimalType));
  }

  /** The defaults of a SQL function are resolved apart from the query. */
  private static ImmutableList<Expression> writtenOperands(Expression expression) {
    ImmutableList<Expression> operands = expression.children();
    return expression instanceof SqlFunctionCall call
        ? operands
            .zip(call.function().parameters())
            .reject(each -> each.getTwo().fallback().isPresent() && each.getOne().isFoldable())
            .collect(Pair::getOne)
        : operands;
  }

  private static boolean isAddedCast(Expression expression) {
    return expression instanceof Cast cast && cast.isImplicit();
  }

  static boolean hasUnseenCast(Expression expression) {
    return Property.COERCES_UNSEEN.holdsFor(expression)
        && expression.children().distinctBy(argument -> argument.dataType().catalogString()).size()
            > 1;
  }

  /** A rank is written without the arguments that it has by now. */
  static boolean isLookedUp(Expression expression) {
    if (expression instanceof Cast cast) {
      return cast.author() == Cast.Author.FUNCTION;
    }
    if (expression instanceof SqlFunctionCall) {
      return true;
    }
    return expression instanceof Call call
        && !OPERATORS.contains(call.routine().name())
        && !Property.RANK.holdsFor(call);
  }

  /** The name of a constant, or of a renamed column, is not marked as generated. */
  private static boolean hasGeneratedName(Expression item) {
    return item instanceof Alias alias
        && (alias.child() instanceof LeafExpression
            ? !alias.isWritten()
            : alias.metadata().generatedName());
  }
}

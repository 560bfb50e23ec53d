package dev.touchstone.scope;

import static dev.touchstone.error.Condition.ORDER_BY_POS_OUT_OF_RANGE;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.LambdaFunction;
import dev.touchstone.expression.OuterReference;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.expression.unresolved.MissingColumn;
import dev.touchstone.expression.unresolved.UnresolvedAll;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedLambda;
import dev.touchstone.expression.unresolved.UnresolvedOrdinal;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Distinct;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.ScriptTransformation;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.pipe.PipeOperator;
import dev.touchstone.plan.time.BinBy;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.UnknownType;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/**
 * ORDER BY, WHERE and DISTRIBUTE BY also reach the columns that the select lists below them drop.
 */
final class ReachingColumns extends Columns {

  private final UnaryPlan operator;

  // Each serves all the names of the clause, once one has needed it.
  private @Nullable List<Level> levels;
  private @Nullable MutableList<Input> inputsAsWritten;
  private @Nullable Input aggregateInput;
  private @Nullable ColumnList otherKeys;

  /** What flows into an operator below, and the operator's keys if it is an aggregate. */
  private record Level(Input input, @Nullable ExpressionMap<Expression> keys) {}

  ReachingColumns(Columns plain, UnaryPlan operator) {
    super(plain);
    this.operator = operator;
  }

  static @Nullable Columns of(Sort sort, @Nullable Columns outer, Settings settings) {
    Plan child = sort.child();
    Aggregate aggregate = Aggregate.atTopOf(child);
    boolean awaitsThisSort =
        aggregate != null
            && !sort.isMatched()
            && HavingColumns.isNamed(aggregate)
            && !child.has(Trait.UNRESOLVED)
            && !aggregate.has(Trait.WINDOW | Trait.GENERATOR | Trait.GROUPING);
    if (!child.isResolved() && !awaitsThisSort) {
      return null;
    }
    return new ReachingColumns(new Columns(Input.from(child, settings), outer, settings), sort);
  }

  /** An ambiguous name in ORDER BY is no fault: the search goes on below. */
  @Override
  @Nullable Expression inInput(UnresolvedAttribute name) {
    return operator instanceof Sort ? input.resolveQuietly(name) : input.resolve(name);
  }

  @Override
  @Nullable Expression inClause(UnresolvedAttribute name) {
    Aggregate aggregate =
        operator instanceof Sort sort
            ? sort.aggregateInReach(settings)
            : Aggregate.atTopOf(operator.child());
    Expression found =
        operator instanceof Sort && aggregate != null ? inInputOf(aggregate, name) : below(name);
    if (found == null && aggregate == null && operator instanceof Sort) {
      found = amongOtherKeys(name);
    }
    if (found == null
        && operator instanceof Sort sort
        && sort.global()
        && sort.order().size() == 1
        && UnresolvedAttribute.is(sort.order().getOnly().children().getFirst(), "ALL")) {
      return UnresolvedAll.of(name.origin());
    }
    return found;
  }

  @Override
  boolean isOpenTo(UnresolvedAttribute name) {
    return reachesOpen(operator.child(), name);
  }

  @Override
  MutableList<Attribute> candidatesInClause(ImmutableList<String> nameParts) {
    if (inputsAsWritten == null) {
      inputsAsWritten = Lists.mutable.empty();
      for (Plan plan = operator.child(); isTransparent(plan); plan = ((UnaryPlan) plan).child()) {
        inputsAsWritten.add(Input.below((UnaryPlan) plan, false, settings));
      }
    }
    return inputsAsWritten.flatCollect(below -> below.candidates(nameParts));
  }

  @Override
  public Expression resolve(UnresolvedOrdinal ordinal) {
    int position = ordinal.position();
    ImmutableList<Attribute> output = input.visible();
    if (position > 0
        && input.unknown(settings).anySatisfy(column -> column.dataType() == UnknownType.COLUMNS)) {
      return UnknownValue.named(String.valueOf(position), ordinal.origin());
    }
    if (position > output.size()
        && !settings.get(SqlConf.PRIORITIZE_ORDINALS_IN_SORT)
        && !(operator.child() instanceof Aggregate)) {
      // Spark then counts the columns that the other keys bring up.
      ImmutableList<Attribute> added =
          inOrderOfInputs(addedByKeys().reject(key -> key.isAmong(input.visible())));
      if (position <= output.size() + added.size()) {
        return MissingColumn.below(added.get(position - output.size() - 1));
      }
      output = output.newWithAll(added);
    }
    return itemAt(ordinal, output, ORDER_BY_POS_OUT_OF_RANGE);
  }

  private @Nullable Expression inInputOf(Aggregate aggregate, UnresolvedAttribute name) {
    if (aggregateInput == null) {
      // A HAVING in between takes Spark a round.
      boolean isWidened =
          aggregate != operator.child() || isBoundLate() || Input.isWidenedFirst(aggregate);
      aggregateInput = HavingColumns.inputOf(aggregate, isWidened, settings);
    }
    return HavingColumns.inAggregateInput(aggregateInput, name);
  }

  /**
   * A filter over a USING join brings up the hidden keys that it names before its subqueries are
   * resolved. To them the plain name is then ambiguous.
   */
  @Override
  @Nullable Expression seenFromSubquery(UnresolvedAttribute name) {
    if (!(operator instanceof Filter filter
        && filter.child() instanceof Project join
        && join.hidden().notEmpty())) {
      return super.seenFromSubquery(name);
    }
    ImmutableList<Attribute> brought =
        hiddenKeysIn(filter.condition())
            .select(key -> key.isAmong(join.child().output()) && !key.isAmong(input.visible()))
            .distinctBy(Attribute::id);
    return new Input(input.visible().newWithAll(brought), input.hidden(), settings)
        .resolveQuietly(name, column -> OuterReference.of(column, name.origin()));
  }

  private ImmutableList<Attribute> hiddenKeysIn(Expression part) {
    Expression bound = part instanceof UnresolvedAttribute name ? input.resolveQuietly(name) : part;
    if (bound instanceof MissingColumn mark) {
      return Lists.immutable.of(mark.toAttribute());
    }
    return part instanceof SubqueryExpression
            || part instanceof LambdaFunction
            || part instanceof UnresolvedLambda
        ? Lists.immutable.empty()
        : part.children().flatCollect(this::hiddenKeysIn);
  }

  /** Spark takes a round for the positions of an ORDER BY, before it binds the names. */
  private boolean isBoundLate() {
    return operator instanceof Sort sort
        && sort.hasPosition()
        && settings.get(SqlConf.PRIORITIZE_ORDINALS_IN_SORT);
  }

  /** The nearest column of that name further down. Only a grouping key can pass an aggregate. */
  private @Nullable Expression below(UnresolvedAttribute name) {
    MutableList<ExpressionMap<Expression>> passed = Lists.mutable.empty();
    for (Level level : levels()) {
      if (level.keys() != null) {
        passed.add(level.keys());
      }
      Expression found = level.input().resolveQuietly(name, MissingColumn::below);
      if (found != null) {
        Attribute column = found.find(Trait.COLUMN, Attribute.class).getFirst();
        return passed.allSatisfy(keys -> keys.contains(column)) ? found : null;
      }
    }
    return null;
  }

  private List<Level> levels() {
    if (levels != null) {
      return levels;
    }
    levels = new ArrayList<>();
    boolean isWidened = isBoundLate();
    for (Plan plan = operator.child(); isTransparent(plan); plan = ((UnaryPlan) plan).child()) {
      isWidened |= Input.isWidenedFirst((UnaryPlan) plan);
      levels.add(
          plan instanceof Aggregate aggregate
              ? new Level(
                  HavingColumns.inputOf(aggregate, isWidened, settings),
                  ExpressionMap.of(aggregate.groupingExpressions()))
              : new Level(Input.below((UnaryPlan) plan, isWidened, settings), null));
    }
    return levels;
  }

  /**
   * In {@code ORDER BY v, t.v} the first key is ambiguous below, but not once the second is added.
   */
  private @Nullable Expression amongOtherKeys(UnresolvedAttribute name) {
    if (otherKeys == null) {
      otherKeys = new ColumnList(addedByKeys(), settings);
    }
    return otherKeys.resolveQuietly(name, 0, MissingColumn::below);
  }

  private ImmutableList<Attribute> inOrderOfInputs(ImmutableList<Attribute> columns) {
    return Lists.immutable
        .ofAll(levels())
        .flatCollect(level -> level.input().visible())
        .newWithAll(columns)
        .select(column -> column.isAmong(columns))
        .distinctBy(Attribute::id);
  }

  private ImmutableList<Attribute> addedByKeys() {
    MutableList<Attribute> added = Lists.mutable.empty();
    for (Expression key : operator.expressions()) {
      key.forEach(Trait.MISSING_COLUMN, MissingColumn.class, mark -> added.add(mark.toAttribute()));
      for (UnresolvedAttribute other : key.find(Trait.UNRESOLVED, UnresolvedAttribute.class)) {
        if (below(other) instanceof MissingColumn mark) {
          added.add(mark.toAttribute());
        }
      }
    }
    return added.toImmutable();
  }

  static boolean isTransparent(Plan plan) {
    return plan instanceof UnaryPlan
        && !(plan instanceof Distinct
            || plan instanceof SubqueryAlias
            || plan instanceof PipeOperator
            || plan instanceof ScriptTransformation
            || plan instanceof BinBy);
  }
}

package dev.touchstone.scope;

import static dev.touchstone.error.Condition.UNRESOLVED_COLUMN__WITHOUT_SUGGESTION;
import static dev.touchstone.error.Condition.UNRESOLVED_COLUMN__WITH_SUGGESTION;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Allowance;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.NearNames;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.OuterReference;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedOrdinal;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.RepartitionByExpression;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.join.LateralJoin;
import dev.touchstone.plan.pipe.UnresolvedPipeSet;
import dev.touchstone.plan.routine.FunctionBody;
import dev.touchstone.plan.unresolved.UnresolvedHaving;
import dev.touchstone.plan.unresolved.UnresolvedQualify;
import dev.touchstone.plan.write.InsertIntoStatement;
import dev.touchstone.plan.write.RowLevelCommand;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.UnknownType;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/**
 * The columns that one expression of an operator can name. Every operator looks in its input first
 * and in the enclosing query last; a subclass holds what one clause looks at in between.
 */
public class Columns {
  /** How many names Spark proposes for one that it does not find. */
  private static final int PROPOSALS = 5;

  final Input input;
  final @Nullable Columns outer;
  final Settings settings;

  /** Whether a star in a subquery may stand for these columns. */
  final boolean lendsToStars;

  Columns(Input input, @Nullable Columns outer, Settings settings) {
    this(input, outer, settings, false);
  }

  Columns(Input input, @Nullable Columns outer, Settings settings, boolean lendsToStars) {
    this.lendsToStars = lendsToStars;
    this.input = input;
    this.outer = outer;
    this.settings = settings;
  }

  Columns(Columns other) {
    this(other.input, other.outer, other.settings, other.lendsToStars);
  }

  /** The columns of an operator's first expression, or null while its input may still change. */
  static @Nullable Columns of(Plan operator, @Nullable Columns outer, Settings settings) {
    if (operator instanceof UnresolvedHaving having
        && having.child() instanceof Aggregate aggregate) {
      return HavingColumns.of(aggregate, outer, settings);
    }
    if (operator instanceof Sort sort) {
      return ReachingColumns.of(sort, outer, settings);
    }
    if (operator.childrenHave(Trait.TO_RESOLVE)) {
      return null;
    }
    if (operator instanceof RowLevelCommand || operator instanceof InsertIntoStatement) {
      return WriteColumns.ofWrite(operator, settings);
    }
    Columns plain =
        new Columns(Input.into(operator, settings), outer, settings, lendsToStars(operator));
    if (operator instanceof Project) {
      return SelectColumns.first(plain, null);
    }
    if (operator instanceof Aggregate aggregate) {
      return SelectColumns.first(plain, aggregate);
    }
    if (operator instanceof UnresolvedQualify qualify) {
      return new QualifyColumns(plain, qualify);
    }
    if (operator instanceof Filter || operator instanceof RepartitionByExpression) {
      return new ReachingColumns(plain, (UnaryPlan) operator);
    }
    return operator instanceof LateralJoin ? new LateralColumns(plain) : plain;
  }

  /** Spark takes each of these for a select list. */
  private static boolean lendsToStars(Plan operator) {
    return operator instanceof Project
        || operator instanceof Aggregate
        || operator instanceof LateralJoin
        || operator instanceof FunctionBody
        || operator instanceof UnresolvedPipeSet;
  }

  public final Input input() {
    return input;
  }

  /** The input of the enclosing query, if this is inside a subquery expression. */
  public final Optional<Input> outerInput() {
    return Optional.ofNullable(outer).map(Columns::input);
  }

  /** What the name stands for, or the name itself if that cannot be told yet. */
  public Expression resolve(UnresolvedAttribute name) {
    Expression found = inInput(name);
    return found != null ? found : pastInput(name);
  }

  /** What the name stands for, if not a column of the input. */
  public final Expression pastInput(UnresolvedAttribute name) {
    Expression found = LiteralFunctions.named(name, settings);
    if (found != null && name.nameParts().getFirst().equalsIgnoreCase("user") && isOpenTo(name)) {
      // Of the functions without parentheses, this one is often a column too.
      return unknown(name);
    }
    if (found == null) {
      found = inClause(name);
    }
    return found != null ? found : inOuterQuery(name);
  }

  /**
   * What a position in GROUP BY or ORDER BY stands for, or the position if that is not known yet.
   */
  public Expression resolve(UnresolvedOrdinal ordinal) {
    return ordinal;
  }

  /** Whether a name that is no column's may be a variable's. */
  public boolean seesVariables() {
    return true;
  }

  /** Whether the name fits a column that flows in, whatever the clause itself defines. */
  public final boolean hasInput(UnresolvedAttribute name) {
    return input.candidates(name.nameParts()).notEmpty();
  }

  /** Every column that the name fits, in the order in which they are tried. */
  public MutableList<Attribute> candidates(ImmutableList<String> nameParts) {
    MutableList<Attribute> found =
        input.candidates(nameParts).withAll(candidatesInClause(nameParts));
    return outer == null ? found : found.withAll(outer.input.candidates(nameParts));
  }

  /** The last place to look: the name is of the enclosing query, or of nothing. */
  public final Expression inOuterQuery(UnresolvedAttribute name) {
    // An open input may have the name itself, and then the query is not correlated.
    Expression found = outer == null || isOpenTo(name) ? null : outer.seenFromSubquery(name);
    if (found != null) {
      return found;
    }
    if (isOpenTo(name) || (outer != null && outer.isOpenTo(name))) {
      return unknown(name);
    }
    Expression hidden = input.resolveInTables(name, settings);
    if (hidden == null && outer != null) {
      hidden =
          outer.input.resolveInTables(
              name, settings, column -> OuterReference.of(column, name.origin()));
    }
    if (hidden != null) {
      return hidden;
    }
    throw notFound(name).raise();
  }

  /** Where a mistake keeps us from judging the name, it may be a mistake itself. */
  final Expression unknown(UnresolvedAttribute name) {
    boolean isDoubtful =
        input.unknown(settings).anySatisfy(column -> column.dataType() == UnknownType.MISTAKEN);
    return UnknownValue.of(
            name.nameParts().getLast(),
            isDoubtful ? UnknownType.MISTAKEN : UnknownType.VALUE,
            Lists.immutable.empty(),
            false,
            name.origin())
        .absorbing(
            input
                .openColumns(name, true, settings)
                .select(column -> column.dataType() == UnknownType.COLUMNS));
  }

  /** Whether a name that fits no known column may still be right. */
  boolean isOpenTo(UnresolvedAttribute name) {
    return input.isOpenTo(name, true, settings);
  }

  /** Whether the name may be that of a column in or under the plan that is not known. */
  final boolean reachesOpen(Plan plan, UnresolvedAttribute name) {
    if (!plan.has(Trait.UNKNOWN)) {
      return false;
    }
    if (plan instanceof Aggregate aggregate
        && Trait.any(aggregate.groupingExpressions(), Trait.UNKNOWN)
        && Input.from(aggregate.child(), settings).resolveQuietly(name) != null) {
      // The unknown key may have been meant for this column.
      return true;
    }
    boolean goesOn = ReachingColumns.isTransparent(plan);
    return Input.from(plan, settings).isOpenTo(name, !goesOn, settings)
        || (goesOn && reachesOpen(((UnaryPlan) plan).child(), name));
  }

  @Nullable Expression inInput(UnresolvedAttribute name) {
    return input.resolve(name);
  }

  @Nullable Expression inClause(UnresolvedAttribute name) {
    return null;
  }

  MutableList<Attribute> candidatesInClause(ImmutableList<String> nameParts) {
    return Lists.mutable.empty();
  }

  @Nullable Expression seenFromSubquery(UnresolvedAttribute name) {
    return input.resolveQuietly(name, column -> OuterReference.of(column, name.origin()));
  }

  /** The columns of the operator's next expression. */
  @Nullable Columns after(Expression expression) {
    return this;
  }

  /** What stands at a position of the select list, for the clause GROUP BY or ORDER BY. */
  static <T> T itemAt(UnresolvedOrdinal ordinal, ImmutableList<T> selectList, Condition outside) {
    int position = ordinal.position();
    if (position < 1 || position > selectList.size()) {
      throw Fault.resolution(outside, ordinal.origin(), position, selectList.size()).raise();
    }
    return selectList.get(position - 1);
  }

  private Fault notFound(UnresolvedAttribute name) {
    ImmutableList<Attribute> inner = input.visible();
    ImmutableList<Attribute> outside =
        outer == null ? Lists.immutable.empty() : outer.input.visible();
    boolean suggests = Allowance.allowsNames(inner.size() + outside.size());
    ImmutableList<String> known =
        (suggests
                ? Nodes.concat(inner, outside)
                : Nodes.concat(inner.take(PROPOSALS), outside.take(PROPOSALS)))
            .collect(column -> lastParts(column, name.nameParts().size()));
    Quote unknown = Quote.id(name.nameParts());
    Fault fault =
        inner.isEmpty()
            ? Fault.check(UNRESOLVED_COLUMN__WITHOUT_SUGGESTION, name.origin(), unknown)
            : Fault.check(
                UNRESOLVED_COLUMN__WITH_SUGGESTION,
                name.origin(),
                unknown,
                known.take(PROPOSALS).collect(Quote::path));
    return suggests
        ? fault.suggesting(NearNames.of(name.nameParts().makeString("."), known))
        : fault;
  }

  private static String lastParts(Attribute column, int count) {
    String text = column.name();
    ImmutableList<String> qualifier = column.qualifier();
    for (int i = qualifier.size() - 1; i >= 0 && i > qualifier.size() - count; i--) {
      text = qualifier.get(i) + "." + text;
    }
    return text;
  }
}

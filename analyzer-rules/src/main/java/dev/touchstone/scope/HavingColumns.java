package dev.touchstone.scope;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.NamedExpression;
import dev.touchstone.expression.OuterReference;
import dev.touchstone.expression.unresolved.MissingColumn;
import dev.touchstone.expression.unresolved.UnresolvedAll;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Expand;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/**
 * HAVING tries the input of its aggregate before the select list. A column of the input is marked,
 * since it only counts as a grouping key or inside an aggregate function.
 */
public final class HavingColumns extends Columns {
  private final Aggregate aggregate;
  private final Input aggregateInput;

  private HavingColumns(
      Input output, Aggregate aggregate, @Nullable Columns outer, Settings settings) {
    super(output, outer, settings);
    this.aggregate = aggregate;
    this.aggregateInput =
        inputOf(
            aggregate, Input.isWidenedFirst(aggregate) && !wasGroupedByAll(aggregate), settings);
  }

  /** Spark resolves ALL, and the names of HAVING with it, before it brings up hidden keys. */
  private static boolean wasGroupedByAll(Aggregate aggregate) {
    ImmutableList<Expression> keys = aggregate.groupingExpressions();
    return aggregate.spelling() == Aggregate.Spelling.ALL
        || (keys.size() == 1
            && (keys.getOnly() instanceof UnresolvedAll
                || UnresolvedAttribute.is(keys.getOnly(), "ALL")));
  }

  static @Nullable Columns of(Aggregate aggregate, @Nullable Columns outer, Settings settings) {
    // Spark extracts windows first, unless there are grouping sets to expand.
    if (!isNamed(aggregate)
        || aggregate.has(Trait.GENERATOR)
        || (aggregate.has(Trait.WINDOW) && !aggregate.hasGroupingSets())) {
      return null;
    }
    ImmutableList<Attribute> output =
        NamedExpression.toAttributes(aggregate.aggregateExpressions());
    return new HavingColumns(
        new Input(output, Lists.immutable.empty(), settings), aggregate, outer, settings);
  }

  /** Whether the select list is resolved, though lateral aliases or grouping sets may remain. */
  static boolean isNamed(Aggregate aggregate) {
    return aggregate.child().isResolved()
        && !aggregate.has(Trait.INVALID)
        && (!aggregate.has(Trait.MISSING_COLUMN) || aggregate.has(Trait.UNRESOLVED))
        && !Trait.any(aggregate.aggregateExpressions(), Trait.UNRESOLVED);
  }

  /**
   * Over grouping sets a key is there twice, and the copy that each set fills or empties counts.
   */
  static Input inputOf(Aggregate aggregate, boolean isWidened, Settings settings) {
    if (!(aggregate.child() instanceof Expand expand)
        || !settings.has(Capability.KEYS_OF_GROUPING_SETS_IN_REACH)) {
      return Input.below(aggregate, isWidened, settings);
    }
    ImmutableList<Attribute> keys =
        aggregate.groupingExpressions().selectInstancesOf(Attribute.class);
    ImmutableList<Attribute> columns =
        expand
            .output()
            .reject(
                column ->
                    keys.anySatisfy(
                        key ->
                            key.id() != column.id()
                                && settings.sameName(key.name(), column.name())
                                && key.qualifier().equals(column.qualifier())));
    return new Input(columns, Lists.immutable.empty(), settings);
  }

  static @Nullable Expression inAggregateInput(Input aggregateInput, UnresolvedAttribute name) {
    Expression found = aggregateInput.resolveQuietly(name);
    if (found == null || !found.isResolved()) {
      return found;
    }
    return MissingColumn.of(
        found, MissingColumn.Source.AGGREGATE_INPUT, name.nameParts(), name.origin());
  }

  /** What a name stands for when the input's column of that name turns out not to count. */
  public Expression withoutAggregateInput(UnresolvedAttribute name) {
    Expression found = input.resolve(name);
    return found != null ? found : inOuterQuery(name);
  }

  @Override
  @Nullable Expression inInput(UnresolvedAttribute name) {
    Expression found = inAggregateInput(aggregateInput, name);
    if (found == null
        && aggregate.has(Trait.UNKNOWN)
        && aggregateInput.isOpenTo(name, true, settings)) {
      return unknown(name);
    }
    return found != null ? found : input.resolve(name);
  }

  @Override
  boolean isOpenTo(UnresolvedAttribute name) {
    return reachesOpen(aggregate, name);
  }

  @Override
  public MutableList<Attribute> candidates(ImmutableList<String> nameParts) {
    return aggregateInput.candidates(nameParts).withAll(super.candidates(nameParts));
  }

  @Override
  @Nullable Expression seenFromSubquery(UnresolvedAttribute name) {
    // Spark resolves a subquery a round before the condition's own names.
    Input early =
        aggregate.child().has(Trait.HIDDEN_OUTPUT)
            ? Input.below(aggregate, false, settings)
            : aggregateInput;
    Expression found =
        early.resolveQuietly(name, column -> OuterReference.of(column, name.origin()));
    // A name that is ambiguous in the input is not looked for in the select list.
    return found != null || early.candidates(name.nameParts()).size() > 1
        ? found
        : super.seenFromSubquery(name);
  }
}

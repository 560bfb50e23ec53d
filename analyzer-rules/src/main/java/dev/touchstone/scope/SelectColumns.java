package dev.touchstone.scope;

import static dev.touchstone.error.Condition.AMBIGUOUS_LATERAL_COLUMN_ALIAS;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.VariableReference;
import dev.touchstone.expression.unresolved.LateralAliasReference;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedStar;
import dev.touchstone.plan.Aggregate;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** An item of a select list also sees the aliases of the items before it. */
final class SelectColumns extends Columns {
  /** The items so far, last first. */
  private record Earlier(Expression item, int count, @Nullable Earlier rest) {}

  private final @Nullable Aggregate aggregate;
  private final @Nullable Earlier earlier;

  private SelectColumns(Columns plain, @Nullable Aggregate aggregate, @Nullable Earlier earlier) {
    super(plain);
    this.aggregate = aggregate;
    this.earlier = earlier;
  }

  static Columns first(Columns plain, @Nullable Aggregate aggregate) {
    return new SelectColumns(plain, aggregate, null).orGrouping(0);
  }

  @Override
  Columns after(Expression item) {
    int count = earlier == null ? 1 : earlier.count() + 1;
    return new SelectColumns(this, aggregate, new Earlier(item, count, earlier)).orGrouping(count);
  }

  /** After an aggregate's last item come the keys of its GROUP BY. */
  private Columns orGrouping(int count) {
    return aggregate != null && count == aggregate.aggregateExpressions().size()
        ? new GroupingColumns(this, items().toImmutable(), aggregate.groupingExpressions())
        : this;
  }

  @Override
  @Nullable Expression inClause(UnresolvedAttribute name) {
    if (!settings.get(SqlConf.LATERAL_COLUMN_ALIASES)) {
      return null;
    }
    String first = name.nameParts().getFirst();
    Alias found = null;
    for (Earlier at = earlier; at != null; at = at.rest()) {
      if (mayBecomeAlias(at.item(), first)) {
        return name;
      }
      if (at.item() instanceof Alias alias && settings.sameName(alias.name(), first)) {
        if (found != null) {
          throw Fault.resolution(AMBIGUOUS_LATERAL_COLUMN_ALIAS, name.origin(), Quote.id(first), 2)
              .raise();
        }
        found = alias;
      }
    }
    // A column of the input goes before an alias, and an open input may have one.
    if (found == null || isOpenTo(name) || givesWay(found, name)) {
      return null;
    }
    Attribute column = found.toAttribute().writtenAs(first, name.origin());
    return Fields.path(LateralAliasReference.of(column, name.origin()), name, 1, settings);
  }

  @Override
  MutableList<Attribute> candidatesInClause(ImmutableList<String> nameParts) {
    return aliasesNamed(items(), nameParts, settings);
  }

  static MutableList<Attribute> aliasesNamed(
      ListIterable<Expression> items, ImmutableList<String> nameParts, Settings settings) {
    return items
        .toList()
        .selectInstancesOf(Alias.class)
        .select(
            alias -> alias.isResolved() && settings.sameName(alias.name(), nameParts.getFirst()))
        .collect(Alias::toAttribute);
  }

  /** Spark makes up an item's name only after it has looked outside the query. */
  private boolean givesWay(Alias alias, UnresolvedAttribute name) {
    return !alias.isWritten()
        && (alias.child() instanceof VariableReference
            || (outer != null && outer.seenFromSubquery(name) != null));
  }

  /** Whether the item is not resolved yet, and may then define the name. */
  private boolean mayBecomeAlias(Expression item, String name) {
    if (item instanceof UnresolvedAlias alias) {
      return settings.sameName(alias.name(), name);
    }
    return item instanceof UnresolvedStar
        || (item instanceof Alias alias
            && !alias.isResolved()
            && settings.sameName(alias.name(), name));
  }

  private MutableList<Expression> items() {
    MutableList<Expression> items = Lists.mutable.empty();
    for (Earlier at = earlier; at != null; at = at.rest()) {
      items.add(at.item());
    }
    return items.reverseThis();
  }
}

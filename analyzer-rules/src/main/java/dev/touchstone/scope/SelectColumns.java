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
import dev.touchstone.tree.PersistentMap;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** An item of a select list also sees the aliases of the items before it. */
final class SelectColumns extends Columns {
  /** The items so far, last first. */
  private static final class Earlier {
    final Expression item;
    final int count;
    final @Nullable Earlier rest;
    private @Nullable Aliases aliases;

    Earlier(Expression item, @Nullable Earlier rest) {
      this.item = item;
      this.count = rest == null ? 1 : rest.count + 1;
      this.rest = rest;
    }

    /** Most select lists name no alias, so this is built only when one is looked for. */
    Aliases aliases(Settings settings) {
      if (aliases == null) {
        aliases =
            (rest == null ? Aliases.NONE : rest.aliases(settings)).with(item, count, settings);
      }
      return aliases;
    }
  }

  /**
   * The items that define a name, or may.
   *
   * @param star the position of the last star that is not expanded yet, or 0
   */
  private record Aliases(PersistentMap<String, Namesake> byName, int star) {
    static final Aliases NONE = new Aliases(PersistentMap.empty(), 0);

    Aliases with(Expression item, int position, Settings settings) {
      if (item instanceof UnresolvedStar) {
        return new Aliases(byName, position);
      }
      String name =
          item instanceof UnresolvedAlias alias
              ? alias.name()
              : item instanceof Alias alias ? alias.name() : null;
      if (name == null) {
        return this;
      }
      String key = settings.nameKey(name);
      return new Aliases(byName.with(key, new Namesake(item, position, byName.get(key))), star);
    }
  }

  /** The items of one name, last first. */
  private record Namesake(Expression item, int position, @Nullable Namesake earlier) {}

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
    Earlier items = new Earlier(item, earlier);
    return new SelectColumns(this, aggregate, items).orGrouping(items.count);
  }

  /** After an aggregate's last item come the keys of its GROUP BY. */
  private Columns orGrouping(int count) {
    return aggregate != null && count == aggregate.aggregateExpressions().size()
        ? new GroupingColumns(this, items().toImmutable(), aggregate.groupingExpressions())
        : this;
  }

  @Override
  @Nullable Expression inClause(UnresolvedAttribute name) {
    if (earlier == null || !settings.get(SqlConf.LATERAL_COLUMN_ALIASES)) {
      return null;
    }
    String first = name.nameParts().getFirst();
    Aliases aliases = earlier.aliases(settings);
    Alias found = null;
    for (Namesake at = aliases.byName().get(settings.nameKey(first));
        at != null && at.position() > aliases.star();
        at = at.earlier()) {
      if (!(at.item() instanceof Alias alias) || !alias.isResolved()) {
        return name;
      }
      if (found != null) {
        throw Fault.resolution(AMBIGUOUS_LATERAL_COLUMN_ALIAS, name.origin(), Quote.id(first), 2)
            .raise();
      }
      found = alias;
    }
    if (aliases.star() > 0) {
      return name;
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
    MutableList<Expression> items = Lists.mutable.empty();
    Aliases aliases = earlier == null ? Aliases.NONE : earlier.aliases(settings);
    for (Namesake at = aliases.byName().get(settings.nameKey(nameParts.getFirst()));
        at != null;
        at = at.earlier()) {
      items.add(at.item());
    }
    return aliasesNamed(items.reverseThis(), nameParts, settings);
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

  private MutableList<Expression> items() {
    MutableList<Expression> items = Lists.mutable.empty();
    for (Earlier at = earlier; at != null; at = at.rest) {
      items.add(at.item);
    }
    return items.reverseThis();
  }
}

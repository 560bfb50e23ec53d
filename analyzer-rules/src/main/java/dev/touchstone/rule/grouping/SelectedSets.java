package dev.touchstone.rule.grouping;

import static dev.touchstone.error.Condition.GROUPING_SIZE_LIMIT_EXCEEDED;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1005;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Limit;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.GroupingSets;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.scope.Semantics;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.factory.primitive.LongLists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.list.primitive.LongList;
import org.eclipse.collections.api.list.primitive.MutableLongList;

/**
 * The sets that a GROUP BY stands for.
 *
 * @param keys every distinct key
 * @param sets for each set, a bit for each key that it holds; the first key has the highest
 */
record SelectedSets(ImmutableList<Expression> keys, LongList sets) {
  /** Whether the aggregate has sets, and nothing else in it or below it is left to resolve. */
  static boolean areDue(Aggregate aggregate) {
    return aggregate.has(Trait.GROUPING)
        && aggregate.child().isResolved()
        && !aggregate.has(Trait.GENERATOR)
        && aggregate.hasGroupingSets()
        && aggregate.groupingExpressions().allSatisfy(SelectedSets::isResolved)
        && aggregate.aggregateExpressions().allSatisfy(Expression::isResolved);
  }

  private static boolean isResolved(Expression item) {
    return item instanceof GroupingSets
        ? item.children().allSatisfy(SelectedSets::isResolved)
        : item.isResolved();
  }

  static SelectedSets of(Aggregate aggregate) {
    ImmutableList<Expression> items = aggregate.groupingExpressions();
    MutableList<Expression> keys = Lists.mutable.empty();
    items.forEach(item -> collectKeys(item, keys, aggregate.origin()));
    double width = aggregate.child().output().size() + keys.size() + 1;
    Limit.NODES.check((long) (countOfProduct(items) * width), aggregate.origin());
    return new SelectedSets(keys.toImmutable(), product(items, keys));
  }

  boolean isGrandTotal(Settings settings) {
    return keys.isEmpty() && sets.size() == 1 && settings.has(Capability.GRAND_TOTAL_OF_NOTHING);
  }

  boolean hasDuplicates() {
    return sets.toSet().size() < sets.size();
  }

  boolean holds(long set, int key) {
    return (set & bit(key, keys)) != 0;
  }

  /** The value of {@code grouping_id()}, which has a bit for each key that the set leaves out. */
  long groupingId(long set) {
    return keys.isEmpty() ? 0 : ~set & (-1L >>> (Long.SIZE - keys.size()));
  }

  static int indexOf(Expression key, ListIterable<? extends Expression> keys) {
    return keys.detectIndex(known -> Semantics.same(known, key));
  }

  private static long bit(int key, ListIterable<Expression> keys) {
    return 1L << (keys.size() - 1 - key);
  }

  private static void collectKeys(Expression item, MutableList<Expression> keys, Origin origin) {
    if (item instanceof GroupingSets sets) {
      sets.groupBy().forEach(key -> collectKeys(key, keys, origin));
      sets.sets().forEach(set -> set.forEach(key -> collectKeys(key, keys, origin)));
    } else if (item.has(Trait.NONDETERMINISTIC)) {
      throw Fault.resolution(
              _LEGACY_ERROR_TEMP_1005, item.origin(), item.toString(), keys.makeString())
          .raise();
    } else if (indexOf(item, keys) < 0) {
      keys.add(item);
    }
    if (keys.size() > Long.SIZE) {
      throw Fault.resolution(GROUPING_SIZE_LIMIT_EXCEEDED, origin, Long.SIZE).raise();
    }
  }

  /** The size of {@link #product}, as a double since it may be astronomic. */
  private static double countOfProduct(ImmutableList<Expression> items) {
    double count = 1;
    for (Expression item : items) {
      if (item instanceof GroupingSets sets) {
        count *=
            switch (sets.kind()) {
              case ROLLUP -> sets.sets().size() + 1;
              case CUBE -> Math.pow(2, sets.sets().size());
              case SETS -> sets.sets().sumOfDouble(SelectedSets::countOfProduct);
            };
      }
    }
    return count;
  }

  /** Every union of one set from each item. */
  private static LongList product(ImmutableList<Expression> items, ListIterable<Expression> keys) {
    LongList product = LongLists.immutable.of(0);
    for (Expression item : items) {
      product = unions(product, setsOf(item, keys));
    }
    return product;
  }

  private static LongList unions(LongList first, LongList second) {
    MutableLongList unions = LongLists.mutable.empty();
    first.forEach(a -> second.forEach(b -> unions.add(a | b)));
    return unions;
  }

  private static LongList setsOf(Expression item, ListIterable<Expression> keys) {
    if (!(item instanceof GroupingSets written)) {
      return LongLists.immutable.of(bit(indexOf(item, keys), keys));
    }
    MutableLongList members = LongLists.mutable.empty();
    written.sets().forEach(set -> members.addAll(product(set, keys)));
    return switch (written.kind()) {
      case ROLLUP -> rollup(members);
      case CUBE -> cube(members);
      case SETS -> members;
    };
  }

  private static LongList rollup(LongList members) {
    MutableLongList prefixes = LongLists.mutable.of(0);
    members.forEach(member -> prefixes.add(prefixes.getLast() | member));
    return prefixes.reverseThis();
  }

  private static LongList cube(LongList members) {
    LongList subsets = LongLists.immutable.of(0);
    for (int i = 0; i < members.size(); i++) {
      subsets = unions(subsets, LongLists.immutable.of(members.get(i), 0));
    }
    return subsets;
  }
}

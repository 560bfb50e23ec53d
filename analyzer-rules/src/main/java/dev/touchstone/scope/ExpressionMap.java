package dev.touchstone.scope;

import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.map.mutable.primitive.IntObjectHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A map whose keys are expressions that are the same by {@link Semantics}. The first value stays.
 */
public final class ExpressionMap<V> {
  /** Up to this many entries, comparing them all is cheaper than hashing a key. */
  private static final int SMALL = 12;

  /** The same expressions agree in these traits. */
  private static final int TELLING = Trait.SUBQUERY | Trait.AGGREGATE | Trait.WINDOW;

  private record Entry<V>(Expression key, V value) {}

  private final MutableList<Entry<V>> entries = Lists.mutable.empty();
  private final IntObjectHashMap<MutableList<Entry<V>>> byHash = new IntObjectHashMap<>(0);
  private int hashed;
  private int traitsOfKeys;

  /** Each expression, mapped to itself. */
  public static ExpressionMap<Expression> of(ListIterable<Expression> expressions) {
    ExpressionMap<Expression> map = new ExpressionMap<>();
    for (Expression expression : expressions) {
      map.add(expression, expression);
    }
    return map;
  }

  public void add(Expression key, V value) {
    entries.add(new Entry<>(key, value));
    traitsOfKeys |= key.traits();
  }

  public boolean contains(Expression key) {
    return get(key) != null;
  }

  public @Nullable V get(Expression key) {
    if (key.has(TELLING & ~traitsOfKeys)) {
      return null;
    }
    MutableList<Entry<V>> candidates = entries.size() <= SMALL ? entries : withHashOf(key);
    for (int i = 0; candidates != null && i < candidates.size(); i++) {
      if (Semantics.same(candidates.get(i).key(), key)) {
        return candidates.get(i).value();
      }
    }
    return null;
  }

  private @Nullable MutableList<Entry<V>> withHashOf(Expression key) {
    for (; hashed < entries.size(); hashed++) {
      Entry<V> entry = entries.get(hashed);
      byHash.getIfAbsentPut(Semantics.hash(entry.key()), Lists.mutable::empty).add(entry);
    }
    return byHash.get(Semantics.hash(key));
  }
}

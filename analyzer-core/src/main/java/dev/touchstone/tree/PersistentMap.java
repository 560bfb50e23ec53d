package dev.touchstone.tree;

import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An immutable hash trie. Adding a key costs a few small copies, where Eclipse's immutable maps
 * copy everything: that keeps long CTE lists and large catalogs linear.
 */
public final class PersistentMap<K, V> {
  private static final int BITS = 4;
  private static final int WIDTH = 1 << BITS;
  private static final PersistentMap<?, ?> EMPTY = new PersistentMap<>(null, null, null);

  // Each trie node holds one entry; a removed entry keeps its key and loses its value.
  private final @Nullable K key;
  private final @Nullable V value;
  private final PersistentMap<K, V> @Nullable [] branches;

  private PersistentMap(
      @Nullable K key, @Nullable V value, PersistentMap<K, V> @Nullable [] branches) {
    this.key = key;
    this.value = value;
    this.branches = branches;
  }

  @SuppressWarnings("unchecked") // It holds nothing.
  public static <K, V> PersistentMap<K, V> empty() {
    return (PersistentMap<K, V>) EMPTY;
  }

  public @Nullable V get(K wanted) {
    int hash = wanted.hashCode();
    for (PersistentMap<K, V> node = this; node != null; hash >>>= BITS) {
      if (wanted.equals(node.key)) {
        return node.value;
      }
      node = node.branches == null ? null : node.branches[hash & (WIDTH - 1)];
    }
    return null;
  }

  public PersistentMap<K, V> with(K newKey, V newValue) {
    return put(newKey, newValue, newKey.hashCode());
  }

  public PersistentMap<K, V> without(K oldKey) {
    return get(oldKey) == null ? this : put(oldKey, null, oldKey.hashCode());
  }

  /** Whether it has ever had so many keys, which takes no longer than counting to that. */
  public boolean hasHad(int keys) {
    return count(keys) >= keys;
  }

  /** The nodes, up to the given number or a few more. */
  private int count(int most) {
    int count = 1;
    for (int i = 0; branches != null && i < WIDTH && count < most; i++) {
      count += branches[i] == null ? 0 : branches[i].count(most - count);
    }
    return count;
  }

  /** Visits each entry, in no stated order. */
  public void forEach(BiConsumer<K, V> action) {
    if (key != null && value != null) {
      action.accept(key, value);
    }
    for (int i = 0; branches != null && i < WIDTH; i++) {
      if (branches[i] != null) {
        branches[i].forEach(action);
      }
    }
  }

  @SuppressWarnings({"unchecked", "rawtypes"}) // Java has no generic arrays.
  private PersistentMap<K, V> put(K newKey, @Nullable V newValue, int hash) {
    if (key == null || key.equals(newKey)) {
      return new PersistentMap<>(newKey, newValue, branches);
    }
    PersistentMap<K, V>[] copy = branches == null ? new PersistentMap[WIDTH] : branches.clone();
    int slot = hash & (WIDTH - 1);
    PersistentMap<K, V> branch = copy[slot] == null ? empty() : copy[slot];
    copy[slot] = branch.put(newKey, newValue, hash >>> BITS);
    return new PersistentMap<>(key, value, copy);
  }
}

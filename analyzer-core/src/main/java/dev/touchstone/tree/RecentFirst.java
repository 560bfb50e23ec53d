package dev.touchstone.tree;

import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An immutable map in which a later entry shadows an earlier one, for keys that are mostly looked
 * up soon after they are added. Adding costs one link. An index is built only when a look-up has to
 * go further back.
 */
public final class RecentFirst<K, V> {
  private static final int RECENT = 8;

  private record Entry<K, V>(K key, V value, RecentFirst<K, V> rest) {}

  private final @Nullable Entry<K, V> last;
  private @Nullable PersistentMap<K, V> index;

  public RecentFirst() {
    this(null);
  }

  private RecentFirst(@Nullable Entry<K, V> last) {
    this.last = last;
  }

  public RecentFirst<K, V> with(K key, V value) {
    return new RecentFirst<>(new Entry<>(key, value, this));
  }

  public @Nullable V get(K key) {
    Entry<K, V> at = last;
    for (int i = 1; at != null && !at.key().equals(key); i++) {
      if (i == RECENT) {
        return at.rest().index().get(key);
      }
      at = at.rest().last;
    }
    return at == null ? null : at.value();
  }

  /** Visits each entry, the shadowed ones too, from the last. */
  public void forEach(BiConsumer<K, V> action) {
    for (Entry<K, V> at = last; at != null; at = at.rest().last) {
      action.accept(at.key(), at.value());
    }
  }

  private PersistentMap<K, V> index() {
    if (index == null) {
      index =
          last == null ? PersistentMap.empty() : last.rest().index().with(last.key(), last.value());
    }
    return index;
  }
}

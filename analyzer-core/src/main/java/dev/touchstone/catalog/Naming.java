package dev.touchstone.catalog;

import dev.touchstone.config.dialect.Platform;
import dev.touchstone.tree.Origin;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** A platform that has more names for things than Spark does. */
public interface Naming extends Platform {
  /** Whether the name is another for Spark's own catalog. */
  default boolean isSessionCatalog(String name) {
    return false;
  }

  /** Another name to try, for a name that leads nowhere. */
  default @Nullable ImmutableList<String> otherName(ImmutableList<String> name) {
    return null;
  }

  /**
   * The table that the platform provides under a name that leads nowhere, such as the history of
   * another.
   */
  default @Nullable Table provided(ImmutableList<String> name, SearchPath path, Origin origin) {
    return null;
  }
}

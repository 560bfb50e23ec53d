package dev.touchstone.config.dialect;

import dev.touchstone.config.ConfigEntry;
import java.util.Map;
import java.util.Set;

/**
 * What a product such as Delta adds to Spark. It implements one subinterface for each kind of thing
 * that it adds, and the code that owns that kind finds it in {@link Dialect#platforms}.
 */
public interface Platform {
  /** What it has in every version, though Spark's own gained it later. */
  default Set<Capability> anticipates() {
    return Set.of();
  }

  /** The settings under which Spark behaves as the platform does, until a session sets them. */
  default Map<ConfigEntry<?>, Object> defaults() {
    return Map.of();
  }
}

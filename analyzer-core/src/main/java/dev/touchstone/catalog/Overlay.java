package dev.touchstone.catalog;

import org.jspecify.annotations.Nullable;

/** Entries that are found only when a statement asks for them, such as those of a project. */
@FunctionalInterface
public interface Overlay {
  /** What stands at a location, given what the catalog itself has there. */
  @Nullable CatalogEntry entry(Location location, @Nullable CatalogEntry own);

  /** This overlay, leaving one location to the catalog. */
  default Overlay except(Location changed) {
    return (location, own) -> location.equals(changed) ? own : entry(location, own);
  }
}

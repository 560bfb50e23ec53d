package dev.touchstone.catalog;

import dev.touchstone.error.Fault;
import dev.touchstone.tree.Origin;

/**
 * The mark of a declined command: a table or a view may stand here, of a shape that we do not know.
 *
 * @param cause why the command was declined
 */
public record UnknownRelation(Fault cause, boolean mayBeTable) implements CatalogEntry {
  /** Declines a use of the name. */
  public Fault decline(Location location, Origin origin) {
    return cause.neededBy(location).at(origin);
  }
}

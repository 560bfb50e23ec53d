package dev.touchstone.project;

import static dev.touchstone.error.Condition.TABLE_OR_VIEW_NOT_FOUND;

import dev.touchstone.analyzer.Session;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.error.Fault;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.tree.Origin;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Suggests names for a table that was not found. A statement's catalog holds only what it names, so
 * they come from the whole project.
 */
final class NearTables {
  private static final int MOST = 3;

  private NearTables() {}

  /** With the near names of the same database, or else with the same name in other databases. */
  static Fault suggestedFor(Fault fault, Session session, Set<Location> known) {
    Origin origin = fault.origin();
    if (!fault.is(TABLE_OR_VIEW_NOT_FOUND) || fault.suggestions().notEmpty() || !origin.isKnown()) {
      return fault;
    }
    Cursor written = new Cursor(origin.written(), session.settings());
    if (!written.peek().isName()) {
      return fault;
    }
    ImmutableList<String> name = Names.multipart(written);
    Location wanted = SearchPath.of(session.catalog(), session.settings()).persistent(name);
    ImmutableList<Location> others = Lists.immutable.ofAll(known).reject(wanted::equals);
    Fault misspelt =
        fault.suggesting(
            name.getLast(),
            others
                .select(
                    other -> other.namespace().equals(wanted.namespace()) || other.isTemporary())
                .collect(Location::name));
    if (misspelt.suggestions().notEmpty()) {
      return misspelt;
    }
    ImmutableList<String> elsewhere =
        others
            .select(other -> other.name().equals(wanted.name()))
            .take(MOST)
            .collect(Location::toString);
    return fault.suggesting(elsewhere);
  }
}

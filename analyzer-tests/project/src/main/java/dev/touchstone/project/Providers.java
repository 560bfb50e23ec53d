package dev.touchstone.project;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.project.source.Piece;
import org.jspecify.annotations.Nullable;

/**
 * Says whose definition a statement sees under a name. It analyzes nothing.
 *
 * @param step the statement, if it is a definition itself
 * @param looksAhead whether a definition further down its own file serves it too
 */
record Providers(
    Histories histories,
    Outline outline,
    Moment moment,
    @Nullable Step step,
    Catalog catalog,
    boolean looksAhead) {
  @Nullable Step of(Location location) {
    Step own = outline.changeBefore(moment, location);
    if (step != null && step.changes.containsKey(location)) {
      return ofChanged(step, location, own);
    }
    if (own != null) {
      return own;
    }
    if (location.namespace().equals(Catalog.TEMPORARY)) {
      // Another file's temporary view serves only where nothing else has its name.
      Location table = new Location(catalog.currentNamespace(), location.name());
      if (!histories.names().contains(location)
          || of(table) != null
          || catalog.entry(table) != null
          || (step != null && step.changes.containsKey(table))) {
        return null;
      }
    }
    return elsewhere(location);
  }

  private @Nullable Step ofChanged(Step changing, Location location, @Nullable Step own) {
    boolean needsRoom = changing.creates(location) && changing.ifExists == Step.IfExists.FAIL;
    if (needsRoom && (changing.flow != Piece.Flow.SCRIPT || !moment.isOwn())) {
      // What a program has dropped, and when, cannot be told.
      return null;
    }
    if (own != null || location.isTemporary()) {
      return own;
    }
    // That another folder has made the table is no reason to pass over this one's IF NOT EXISTS.
    boolean yields = changing.ifExists != Step.IfExists.KEEP || changing.isOpaque;
    if (!needsRoom && !histories.has(changing, location)) {
      return yields ? histories.served(location, outline) : null;
    }
    if (needsRoom) {
      return histories.previous(changing, location);
    }
    return yields ? histories.before(changing, location) : histories.nearBefore(changing, location);
  }

  private @Nullable Step elsewhere(Location location) {
    if (looksAhead) {
      return histories.last(location, outline);
    }
    Step earlier = histories.servedToMigration(location, outline);
    return earlier != null || catalog.entry(location) != null
        ? earlier
        : histories.served(location, outline);
  }
}

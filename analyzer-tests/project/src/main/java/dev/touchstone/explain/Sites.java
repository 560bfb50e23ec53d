package dev.touchstone.explain;

import dev.touchstone.script.Rendering;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.tree.Origin;
import org.jspecify.annotations.Nullable;

/** Finds where in a statement's text a node stands, also when variables were filled in first. */
record Sites(SourceStatement statement, Rendering rendering) {
  /** Null if the origin lies in a view's text, or nowhere. */
  @Nullable Site of(Origin origin) {
    Origin place = rendering.placed(origin);
    return statement.contains(place) ? new Site(statement, place.start(), place.end()) : null;
  }
}

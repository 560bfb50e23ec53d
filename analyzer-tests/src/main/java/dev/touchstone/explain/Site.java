package dev.touchstone.explain;

import dev.touchstone.script.SourceStatement;
import dev.touchstone.tree.Origin;
import org.jspecify.annotations.Nullable;

/** A stretch of one statement of the script. */
record Site(SourceStatement statement, int start, int end) {
  /** Null if the origin lies in a view's text, or nowhere. */
  static @Nullable Site of(SourceStatement statement, Origin origin) {
    return statement.contains(origin) ? new Site(statement, origin.start(), origin.end()) : null;
  }

  static Site ofAll(SourceStatement statement) {
    return new Site(statement, 0, statement.sql().length());
  }

  boolean covers(SourceStatement.Position position) {
    return statement.positionOf(start).compareTo(position) <= 0
        && position.compareTo(statement.positionOf(end)) < 0;
  }

  Origin origin() {
    return new Origin(statement.sql(), start, end);
  }

  String text() {
    return statement.sql().substring(start, end);
  }
}

package dev.touchstone.explain;

import dev.touchstone.script.SourceStatement;
import dev.touchstone.tree.Origin;

/** A stretch of one statement of the script. */
record Site(SourceStatement statement, int start, int end) {

  static Site ofAll(SourceStatement statement) {
    return new Site(statement, 0, statement.sql().length());
  }

  SourceStatement.Position position() {
    return statement.positionOf(start);
  }

  boolean covers(SourceStatement.Position position) {
    return position().compareTo(position) <= 0 && position.compareTo(statement.positionOf(end)) < 0;
  }

  /** A stretch of this one, by offsets into its text. */
  Site part(int from, int to) {
    return new Site(statement, start + from, start + to);
  }

  Origin origin() {
    return new Origin(statement.sql(), start, end);
  }

  String text() {
    return statement.sql().substring(start, end);
  }
}

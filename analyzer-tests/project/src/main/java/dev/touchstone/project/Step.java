package dev.touchstone.project;

import dev.touchstone.catalog.Location;
import dev.touchstone.project.source.Piece;
import dev.touchstone.script.SourceStatement;
import java.util.LinkedHashMap;
import java.util.Map;

/** A statement that creates, alters or drops a table or a view. Only such statements are held. */
final class Step {
  /** What a statement does with an earlier definition of its name. */
  enum IfExists {
    FAIL,
    KEEP,
    REPLACE
  }

  /** What a statement does to the name of a table or a view. */
  enum Change {
    CREATE,
    ALTER,
    DROP
  }

  final Outline outline;
  final Moment moment;
  final SourceStatement statement;
  final Piece.Flow flow;
  final Map<Location, Change> changes = new LinkedHashMap<>(2);
  IfExists ifExists = IfExists.REPLACE;

  /** Code other than SQL makes the table, so its columns are not known. */
  boolean isOpaque;

  Step(Outline outline, Moment moment, SourceStatement statement, Piece.Flow flow) {
    this.outline = outline;
    this.moment = moment;
    this.statement = statement;
    this.flow = flow;
  }

  boolean drops(Location location) {
    return changes.get(location) == Change.DROP;
  }

  boolean creates(Location location) {
    return changes.get(location) == Change.CREATE;
  }
}

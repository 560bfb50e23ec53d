package dev.touchstone.project.source;

import dev.touchstone.script.SourceStatement;
import dev.touchstone.statement.Subject;

/** What a file holds that matters to its project, in the order of the file. */
public sealed interface Piece {
  /** How sure it is that a statement runs, and runs where it stands. */
  enum Flow {
    /** In a script or a cell. */
    SCRIPT,
    /** At the top level of a program, whose variables may change. */
    PROGRAM,
    /** In a function, a branch or a loop. */
    CONDITIONAL
  }

  record Sql(SourceStatement statement, Flow flow) implements Piece {}

  /** A notebook's {@code %run}, with the path as it is written. */
  record Run(String path, String place) implements Piece {}

  /**
   * A table, a view or a function that code other than SQL makes.
   *
   * @param keepsExisting it only adds rows to a table that is there
   */
  record Made(Subject.Kind kind, SourceStatement name, boolean keepsExisting) implements Piece {}

  /** Code that may run SQL, and that could not be read. */
  record Unread(String place) implements Piece {}
}

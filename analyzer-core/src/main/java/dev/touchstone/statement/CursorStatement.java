package dev.touchstone.statement;

import dev.touchstone.expression.Expression;
import org.eclipse.collections.api.list.ImmutableList;

/** A statement about a cursor of a script. */
public sealed interface CursorStatement extends Statement {
  QualifiedName name();

  /** DECLARE CURSOR. Its query is read when it is opened, since it may hold markers. */
  record Declare(QualifiedName name, String query) implements CursorStatement {}

  /** OPEN, with the values of the markers. */
  record Open(QualifiedName name, ImmutableList<Expression> arguments) implements CursorStatement {}

  /** FETCH, with the variables that take the next row. */
  record Fetch(QualifiedName name, ImmutableList<QualifiedName> into) implements CursorStatement {}

  /** CLOSE. */
  record Close(QualifiedName name) implements CursorStatement {}
}

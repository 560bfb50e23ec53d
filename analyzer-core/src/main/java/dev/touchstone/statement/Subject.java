package dev.touchstone.statement;

import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * What a command may change, as far as its first words tell. If the command is declined, this is
 * what bears the mark.
 *
 * @param name the parts of a relation's name; for a function or another name, the words to mark
 */
public record Subject(Kind kind, ImmutableList<String> name) {
  public static final Subject NOTHING = new Subject(Kind.NOTHING, Lists.immutable.empty());
  public static final Subject EVERYTHING = new Subject(Kind.EVERYTHING, Lists.immutable.empty());

  /** The kinds of thing that a command changes. */
  public enum Kind {
    NOTHING,
    NEW_TABLE,
    NEW_VIEW,
    NEW_TEMPORARY_VIEW,
    NEW_GLOBAL_VIEW,
    /** A table or a view that is altered or dropped. */
    RELATION,
    /** The rows of a table. */
    ROWS,
    FUNCTION,
    /** A variable, a database, or both names of a renamed relation. */
    OTHER_NAME,
    EVERYTHING
  }
}

package dev.touchstone.expression;

import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;

/** What a {@link Call} points to: an entry of the function table. */
public interface Routine {
  /** Where a routine may be called. */
  enum Kind {
    SCALAR,
    AGGREGATE,
    /** Only with OVER, as {@code rank}. */
    WINDOW,
    /** Gives rows, as {@code explode}. Its type is an array of structs, a field for each column. */
    GENERATOR
  }

  /** The name in the table, in lower case. */
  String name();

  Kind kind();

  /** The {@link Trait} bits that a call adds to those of its arguments and of its kind. */
  int traits();

  /** Whether the call may be NULL. It may ask for the call's arguments, type and settings only. */
  boolean nullable(Call call);

  /** Writes the call, in the text's style. */
  void describe(Call call, Text text);
}

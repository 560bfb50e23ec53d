package dev.touchstone.parse.token;

import static dev.touchstone.error.Condition.UNSET_VARIABLE;

import dev.touchstone.config.Holes;
import dev.touchstone.error.Fault;
import dev.touchstone.tree.Origin;

/** The tokens whose value is not known: those with a hole, and markers that were given none. */
public final class Gaps {
  /** How many tokens after a hole a syntax error may stand, and still come of it. */
  private static final int REACH = 2;

  private Gaps() {}

  /** Whether a token some way ahead is nothing but holes. */
  public static boolean isHole(Cursor in, int ahead) {
    return in.settings().dialect().keepsHoles()
        && in.peek(ahead) == Token.WORD
        && Holes.fill(textAt(in, ahead));
  }

  /** Whether a name or a string with a hole stands some way ahead. */
  public static boolean hasHole(Cursor in, int ahead) {
    return in.settings().dialect().keepsHoles() && Holes.occurIn(textAt(in, ahead));
  }

  /** How many tokens stand for a literal that is not known, some way ahead; 0 if none does. */
  public static int literalLength(Cursor in, int ahead) {
    if (hasHole(in, ahead)) {
      return 1;
    }
    if (!Markers.lacksValue(in, ahead)) {
      return 0;
    }
    return in.peek(ahead) == Token.COLON ? 2 : 1;
  }

  /** Puts a syntax error at the cursor down to a hole, where the hole may stand for keywords. */
  static Fault explain(Fault error, Cursor in, int mark) {
    if (!in.settings().dialect().keepsHoles()) {
      return error;
    }
    int before = in.mark();
    Fault found = error;
    for (int at = 0; at <= mark; at++) {
      in.reset(at);
      if (isHole(in, 0)
          && (at == mark
              || in.text().startsWith("${" + Holes.BLOCK)
              || (at >= mark - REACH && !isOperand(in, at)))) {
        found = unset(in.here());
      }
    }
    in.reset(before);
    return found;
  }

  /** The fault for text that cannot be read without the value of a hole in it. */
  public static Fault unset(Origin text) {
    return Fault.parse(UNSET_VARIABLE, text, text.written(), "--var", "NAME");
  }

  private static boolean isOperand(Cursor in, int at) {
    return at > 0
        && switch (in.peek(-1)) {
          case EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL, DOT, FROM, JOIN ->
              true;
          default -> false;
        };
  }

  private static String textAt(Cursor in, int ahead) {
    int mark = in.mark();
    in.skip(ahead);
    String text = in.text();
    in.reset(mark);
    return text;
  }
}

package dev.touchstone.report;

import dev.touchstone.tree.Origin;

/**
 * The part of a line around a mistake.
 *
 * @param line its number, in the file or in the view
 * @param marked what the mistake covers on this line; empty at the line's end
 */
public record Excerpt(int line, String before, String marked, String after) {
  /** How many characters are kept on either side, so that a generated line stays readable. */
  private static final int REACH = 100;

  private static final String CUT = "...";

  /** The text is the origin's, without its secrets. */
  public static Excerpt of(int line, Origin origin, String text) {
    int lineStart = origin.start();
    while (lineStart > 0
        && lineStart >= origin.start() - REACH
        && text.charAt(lineStart - 1) != '\n') {
      lineStart--;
    }
    int lineBreak = text.indexOf('\n', origin.start());
    int lineEnd = lineBreak < 0 ? text.length() : lineBreak;
    int from = boundary(text, Math.max(lineStart, origin.start() - REACH));
    int end = boundary(text, Math.min(Math.min(origin.end(), lineEnd), origin.start() + REACH));
    int to = boundary(text, Math.min(lineEnd, end + REACH));
    return new Excerpt(
        line,
        (from > lineStart ? CUT : "") + text.substring(from, origin.start()),
        text.substring(origin.start(), end),
        text.substring(end, to) + (to < lineEnd ? CUT : ""));
  }

  /** The offset, moved back if it would split a surrogate pair. */
  private static int boundary(String text, int offset) {
    boolean splits =
        offset > 0
            && offset < text.length()
            && Character.isSurrogatePair(text.charAt(offset - 1), text.charAt(offset));
    return splits ? offset - 1 : offset;
  }
}

package dev.touchstone.tree;

import org.jspecify.annotations.Nullable;

/**
 * A stretch of a statement's text, or of a view's.
 *
 * @param start the offset of its first character
 * @param end the offset just after its last character
 * @param view the view whose text it is, or null if it is the statement's
 */
public record Origin(String text, int start, int end, @Nullable String view) {
  /** For what stands nowhere in the text. */
  public static final Origin NONE = new Origin("", -1, -1);

  /** A stretch of the statement itself. */
  public Origin(String text, int start, int end) {
    this(text, start, end, null);
  }

  public boolean isKnown() {
    return start >= 0;
  }

  /** The line, from 1. */
  public int line() {
    int line = 1;
    for (int i = text.indexOf('\n'); i >= 0 && i < start; i = text.indexOf('\n', i + 1)) {
      line++;
    }
    return line;
  }

  /** The code points before it on its line, which is how Spark counts. */
  public int position() {
    return text.codePointCount(text.lastIndexOf('\n', start - 1) + 1, start);
  }

  /** The characters that it spans. It must be known. */
  public String written() {
    return text.substring(start, end);
  }

  /** This origin, or the other if this one is not known. */
  public Origin or(Origin other) {
    return isKnown() ? this : other;
  }
}

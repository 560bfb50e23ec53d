package dev.touchstone.parse.token;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Limit;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** A statement's text, cut at its parameter markers. */
public final class MarkedText {
  /**
   * One marker.
   *
   * @param name null for a question mark
   */
  public record Marker(@Nullable String name, int start, int end) {}

  private final String sql;
  private final MutableList<Marker> markers = Lists.mutable.empty();

  public MarkedText(String sql, Settings settings) {
    this.sql = sql;
    boolean followsOperand = false;
    int previousEnd = -1;
    for (Cursor in = new Cursor(sql, settings); !in.at(Token.END_OF_INPUT); in.skip(1)) {
      int start = in.start();
      if (in.at(Token.QUESTION_MARK)) {
        markers.add(new Marker(null, start, start + 1));
      } else if (in.atMarker(0)
          && !(followsOperand
              && (previousEnd == start || Characters.isSpace(sql.charAt(start + 1))))) {
        // The colon of struct<a: int> or of v:path is no marker.
        in.skip(1);
        markers.add(
            new Marker(
                in.at(Token.QUOTED_NAME) ? Identifiers.unquote(in.text()) : in.text(),
                start,
                in.here().end()));
      }
      followsOperand =
          in.at(Token.RIGHT_PAREN)
              || in.at(Token.RIGHT_BRACKET)
              || (in.peek().isName() && !in.at(Token.SELECT) && !in.at(Token.LIMIT));
      previousEnd = in.here().end();
    }
  }

  public ListIterable<Marker> markers() {
    return markers;
  }

  /** The text with the given SQL in the place of each marker. */
  public String filled(ListIterable<String> values) {
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (int i = 0; i < markers.size(); i++) {
      Marker marker = markers.get(i);
      // Without a space, 1-? could begin a comment.
      boolean touches =
          marker.start() > 0
              && !Characters.isSpace(sql.charAt(marker.start() - 1))
              && sql.charAt(marker.start() - 1) != '(';
      text.append(sql, done, marker.start()).append(touches ? " " : "").append(values.get(i));
      Limit.STATEMENT_BYTES.check(text.length(), Origin.NONE);
      done = marker.end();
    }
    return text.append(sql, done, sql.length()).toString();
  }
}

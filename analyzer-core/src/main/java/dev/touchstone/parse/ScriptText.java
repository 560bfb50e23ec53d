package dev.touchstone.parse;

import java.io.IOException;
import java.io.Reader;

/** A script's characters with a little lookahead. CR and CRLF are read as LF. */
final class ScriptText {
  static final int END = -1;

  private final Reader reader;
  private final char[] buffer = new char[8192];
  private int position;
  private int limit;
  private boolean isExhausted;
  private boolean followsCarriageReturn;
  private int line = 1;
  private int column = 1;

  ScriptText(Reader reader) {
    this.reader = reader;
  }

  int line() {
    return line;
  }

  int column() {
    return column;
  }

  int peek(int ahead) throws IOException {
    while (position + ahead >= limit && !isExhausted) {
      fill();
    }
    return position + ahead < limit ? buffer[position + ahead] : END;
  }

  boolean startsWith(String prefix) throws IOException {
    return hasAt(0, prefix);
  }

  /** It reads no further than the first difference, so it does not wait on a terminal. */
  boolean hasAt(int ahead, String part) throws IOException {
    for (int i = 0; i < part.length(); i++) {
      if (peek(ahead + i) != part.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  /** Moves past a character that {@link #peek} has shown. */
  char take() {
    char c = buffer[position++];
    if (c == '\n') {
      line++;
      column = 1;
    } else if (!Character.isLowSurrogate(c)) {
      column++;
    }
    return c;
  }

  private void fill() throws IOException {
    System.arraycopy(buffer, position, buffer, 0, limit - position);
    limit -= position;
    position = 0;
    int count = reader.read(buffer, limit, buffer.length - limit);
    isExhausted = count < 0;
    int end = limit + count;
    for (int i = limit; i < end; i++) {
      char c = buffer[i];
      if (c != '\n' || !followsCarriageReturn) {
        buffer[limit++] = c == '\r' ? '\n' : c;
      }
      followsCarriageReturn = c == '\r';
    }
  }
}

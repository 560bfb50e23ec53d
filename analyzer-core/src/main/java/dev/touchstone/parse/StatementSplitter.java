package dev.touchstone.parse;

import dev.touchstone.error.Limit;
import dev.touchstone.parse.token.Characters;
import java.io.IOException;
import java.io.Reader;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a script into statements as it is read, holding one statement at a time.
 *
 * <p>A statement ends at a semicolon outside strings, comments and BEGIN … END, at the end of a
 * notebook's cell, or with the script. Comments before a statement are left out.
 */
public final class StatementSplitter {
  private static final String CELL_END = "-- COMMAND ----------";
  private static final String MAGIC = "-- MAGIC";
  private static final String SQL_MAGIC = "%sql";
  private static final String CODE = "$$";
  private static final int MOST_INDENT = 100;

  /** What the MAGIC lines of a notebook's cell are. The first that is not empty decides. */
  private enum Magic {
    UNDECIDED,
    SQL,
    OTHER
  }

  /**
   * A statement without its semicolon. One that is past the size limit is cut short just after it.
   *
   * @param line from 1
   * @param column in code points, from 1
   */
  public record Piece(String text, int line, int column) {}

  private final ScriptText script;
  private final StringBuilder text = new StringBuilder();
  private Blocks blocks = new Blocks();
  private Magic magic = Magic.UNDECIDED;
  private int droppedColumns;
  private int line;
  private int column;

  public StatementSplitter(Reader reader) {
    this.script = new ScriptText(reader);
  }

  /** The next statement that is not empty, or null at the end of the script. */
  public @Nullable Piece next() throws IOException {
    while (script.peek(0) != ScriptText.END) {
      if (step()) {
        blocks = new Blocks();
        if (!text.isEmpty()) {
          break;
        }
      }
    }
    if (text.isEmpty()) {
      return null;
    }
    int end = text.length();
    while (!isFull() && Characters.isSpace(text.charAt(end - 1))) {
      end--;
    }
    String statement = text.substring(0, end);
    text.setLength(0);
    return new Piece(statement, line, column);
  }

  /** Reads a token, a comment or a space, and says whether it ends a statement. */
  private boolean step() throws IOException {
    char c = (char) script.peek(0);
    if (script.startsWith("--")) {
      return lineComment();
    }
    if (c == ';' && blocks.semicolonEndsStatement()) {
      script.take();
      return true;
    }
    if (opensComment()) {
      bracketedComment();
    } else if (Characters.isSpace(c)) {
      blank();
    } else if (Characters.isWordPart(c)) {
      word();
    } else if (c == '\'' || c == '"' || c == '`') {
      quoted(c != '`');
    } else if (script.startsWith(CODE) && followsAs()) {
      code();
    } else {
      blocks.symbol(keep());
    }
    return false;
  }

  private boolean followsAs() {
    int end = text.length();
    while (end > 0 && Characters.isSpace(text.charAt(end - 1))) {
      end--;
    }
    return end > 2
        && text.substring(end - 2, end).equalsIgnoreCase("AS")
        && !Characters.isWordPart(text.charAt(end - 3));
  }

  /** The body of a function or a view in another language. It cannot outlast its cell. */
  private void code() throws IOException {
    keep();
    do {
      keep();
    } while (script.peek(0) != ScriptText.END
        && !script.startsWith(CODE)
        && !script.startsWith(CELL_END));
  }

  private boolean isFull() {
    return text.length() > Limit.STATEMENT_BYTES.most();
  }

  /** Moves a character into the statement. */
  private char keep() throws IOException {
    if (text.isEmpty()) {
      line = script.line();
      column = script.column();
    }
    char c = script.take();
    append(c);
    return c;
  }

  private void append(char c) {
    if (!isFull()) {
      text.append(c);
    }
  }

  /** Reads a character that counts only once the statement has begun. */
  private void blank() throws IOException {
    if (text.isEmpty()) {
      script.take();
    } else {
      keep();
    }
  }

  private boolean lineComment() throws IOException {
    boolean startsLine = script.column() == 1;
    boolean endsCell = startsLine && script.startsWith(CELL_END);
    if (magic == Magic.UNDECIDED && startsLine && script.startsWith(MAGIC)) {
      firstMagicLine();
    } else if (startsSqlMagicLine()) {
      blankOut(MAGIC.length());
    } else if (endsCell) {
      magic = Magic.UNDECIDED;
      blankOut(CELL_END.length());
      while (script.peek(0) == '-') {
        script.take();
      }
    } else {
      restOfLine();
    }
    return endsCell;
  }

  private void firstMagicLine() throws IOException {
    int start = MAGIC.length();
    while (start < MOST_INDENT && script.peek(start) == ' ') {
      start++;
    }
    int end = start + SQL_MAGIC.length();
    if (script.hasAt(start, SQL_MAGIC) && !Characters.isWordPart((char) script.peek(end))) {
      magic = Magic.SQL;
      blankOut(end);
    } else {
      magic = script.peek(start) == '\n' ? Magic.UNDECIDED : Magic.OTHER;
      restOfLine();
    }
  }

  private boolean startsSqlMagicLine() throws IOException {
    return magic == Magic.SQL && script.column() == 1 && script.startsWith(MAGIC);
  }

  /** A backslash at the end of the line carries a comment on to the next. */
  private void restOfLine() throws IOException {
    boolean isEscaped = false;
    while (script.peek(0) != ScriptText.END && (isEscaped || script.peek(0) != '\n')) {
      isEscaped = script.peek(0) == '\\' && magic == Magic.UNDECIDED;
      blank();
    }
  }

  /** Puts spaces for a notebook's mark, so that what follows keeps its column. */
  private void blankOut(int length) throws IOException {
    for (int i = 0; i < length; i++) {
      script.take();
      if (!text.isEmpty()) {
        append(' ');
      }
    }
  }

  private boolean opensComment() throws IOException {
    return script.startsWith("/*") && script.peek(2) != '+';
  }

  /** One that is never closed stays in the statement, for the parser to reject. */
  private void bracketedComment() throws IOException {
    boolean isLeading = text.isEmpty();
    int depth = 0;
    do {
      if (script.peek(0) == ScriptText.END) {
        return;
      }
      int change = opensComment() ? 1 : script.startsWith("*/") ? -1 : 0;
      keep();
      if (change != 0) {
        keep();
        depth += change;
      }
    } while (depth > 0);
    if (isLeading) {
      text.setLength(0);
    }
  }

  private void word() throws IOException {
    int start = text.length();
    char first = keep();
    if ((first == 'r' || first == 'R') && (script.peek(0) == '\'' || script.peek(0) == '"')) {
      quoted(false);
      return;
    }
    while (Characters.isWordPart((char) script.peek(0))) {
      keep();
    }
    if (blocks.isWatching()) {
      blocks.word(text.substring(start).toUpperCase(Locale.ROOT));
    }
  }

  /** A quote that is never closed goes on to the end of its cell. */
  private void quoted(boolean hasEscapes) throws IOException {
    char quote = keep();
    blocks.symbol(quote);
    while (script.peek(0) != ScriptText.END
        && !(script.column() == 1 && script.startsWith(CELL_END))) {
      if (startsSqlMagicLine()) {
        dropMagic();
        continue;
      }
      char c = keep();
      if (c == quote) {
        // What follows keeps its column, but a doubled quote must stay whole.
        while (droppedColumns > 0 && script.peek(0) != quote) {
          append(' ');
          droppedColumns--;
        }
        return;
      }
      if (c == '\\' && hasEscapes && script.peek(0) != ScriptText.END) {
        keep();
      }
    }
    droppedColumns = 0;
  }

  /** Between quotes, spaces in place of the mark would change the value. */
  private void dropMagic() throws IOException {
    droppedColumns = MAGIC.length() + (script.peek(MAGIC.length()) == ' ' ? 1 : 0);
    for (int i = 0; i < droppedColumns; i++) {
      script.take();
    }
  }
}

package dev.touchstone.parse.token;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All the tokens of a statement, by index. The last is {@link Token#END_OF_INPUT}. */
final class Tokens {
  private static final int RECENT_TEXTS = 128;

  /** The tokens of a text this short are cheap to copy, so they start with less room. */
  private static final int SHORT = 1 << 14;

  private final String sql;
  private final boolean hasUnclosedComment;

  /** A name that recurs is one string, which later passes find in the processor's cache. */
  private final @Nullable String[] recentTexts = new String[RECENT_TEXTS];

  private Token[] kinds;

  /** For each token, where it starts and where it ends. */
  private int[] bounds;

  private int last = -1;
  private int @Nullable [] partners;
  private int @Nullable [] questionMarks;

  Tokens(String sql, Settings settings) {
    this.sql = sql;
    this.kinds = new Token[Math.min(sql.length() / (sql.length() < SHORT ? 4 : 2), 1 << 21) + 8];
    this.bounds = new int[kinds.length * 2];
    Lexer lexer =
        new Lexer(
            sql,
            settings.ansi() && settings.get(SqlConf.DOUBLE_QUOTED_IDENTIFIERS),
            settings.dialect().keepsHoles());
    do {
      add(known(lexer.next(), settings), lexer);
    } while (kinds[last] != Token.END_OF_INPUT);
    this.hasUnclosedComment = lexer.hasUnclosedComment();
  }

  /** Before its version, a keyword is a plain word. */
  private static Token known(Token token, Settings settings) {
    boolean isKnown =
        switch (token) {
          case QUALIFY -> settings.has(Capability.QUALIFY);
          case TIMEDIFF -> settings.has(Capability.TIMEDIFF);
          default -> true;
        };
    return isKnown ? token : Token.WORD;
  }

  boolean hasUnclosedComment() {
    return hasUnclosedComment;
  }

  int last() {
    return last;
  }

  Token kind(int index) {
    return kinds[index];
  }

  int start(int index) {
    return bounds[index * 2];
  }

  int end(int index) {
    return bounds[index * 2 + 1];
  }

  String text(int index) {
    int start = start(index);
    int end = end(index);
    if (start == end) {
      return "";
    }
    int slot = Keywords.slotOf(sql, start, end) % RECENT_TEXTS;
    String text = recentTexts[slot];
    if (text == null || text.length() != end - start || !sql.startsWith(text, start)) {
      text = sql.substring(start, end);
      recentTexts[slot] = text;
    }
    return text;
  }

  /** How many question marks stand before a token. */
  int questionMarksBefore(int index) {
    if (questionMarks == null) {
      questionMarks =
          IntStream.range(0, last).filter(i -> kinds[i] == Token.QUESTION_MARK).toArray();
    }
    int found = Arrays.binarySearch(questionMarks, index);
    return found < 0 ? -found - 1 : found;
  }

  /**
   * Whether the clauses can be told apart. After a stray quote strings are taken for code, and
   * after a stray parenthesis a query's clauses for another's.
   */
  boolean areWellFormed() {
    int open = 0;
    for (int i = 0; i < last; i++) {
      open += kinds[i] == Token.LEFT_PAREN ? 1 : kinds[i] == Token.RIGHT_PAREN ? -1 : 0;
      if (open < 0 || kinds[i] == Token.UNRECOGNIZED) {
        return false;
      }
    }
    return open == 0;
  }

  /** Has a keyword read as a name, or as itself again. */
  void replace(int index, Token kind) {
    kinds[index] = kind;
  }

  /** The parenthesis that closes a left one, or the last token if none does. */
  int partner(int index) {
    if (partners == null) {
      partners = matchParentheses();
    }
    return partners[index];
  }

  private void add(Token token, Lexer lexer) {
    if (++last == kinds.length) {
      kinds = Arrays.copyOf(kinds, last * 2);
      bounds = Arrays.copyOf(bounds, last * 4);
    }
    kinds[last] = token;
    bounds[last * 2] = lexer.start();
    bounds[last * 2 + 1] = lexer.end();
  }

  private int[] matchParentheses() {
    int[] matched = new int[last + 1];
    // Until a parenthesis is closed, its entry links to the open one around it.
    int open = -1;
    for (int i = 0; i <= last; i++) {
      if (kinds[i] == Token.LEFT_PAREN) {
        matched[i] = open;
        open = i;
      } else if (kinds[i] == Token.RIGHT_PAREN && open >= 0) {
        open = close(matched, open, i);
      }
    }
    while (open >= 0) {
      open = close(matched, open, last);
    }
    return matched;
  }

  private static int close(int[] matched, int open, int at) {
    int around = matched[open];
    matched[open] = at;
    return around;
  }
}

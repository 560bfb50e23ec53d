package dev.touchstone.parse.token;

import dev.touchstone.config.SqlConf;
import java.nio.charset.StandardCharsets;

/** Reads string literals. */
public final class Strings {
  private Strings() {}

  /** One literal, or several in a row, which make one string. */
  public static String read(Cursor statement) {
    Cursor in = Markers.literal(statement, Token.STRING);
    if (!in.at(Token.STRING)) {
      throw in.missingLiteral("a string");
    }
    String first = single(in);
    if (!in.at(Token.STRING)) {
      return wellFormed(first);
    }
    StringBuilder value = new StringBuilder(first);
    while (in.at(Token.STRING)) {
      value.append(single(in));
    }
    return wellFormed(value.toString());
  }

  /**
   * Moves past the word and the string after it, as in {@code COMMENT 'text'}, if it stands here.
   */
  public static boolean acceptAfter(Cursor in, String word) {
    if (!in.accept(word)) {
      return false;
    }
    read(in);
    return true;
  }

  /** The one literal at the cursor. */
  public static String single(Cursor in) {
    String text = in.text();
    in.skip(1);
    char quote = text.charAt(0);
    if (in.settings().get(SqlConf.ESCAPED_STRINGS)) {
      // Spark drops one character at each end, even of a raw literal.
      return text.substring(1, text.length() - 1);
    }
    if (quote == 'r' || quote == 'R') {
      return text.substring(2, text.length() - 1);
    }
    String body = text.substring(1, text.length() - 1);
    if (body.indexOf('\\') < 0 && body.indexOf(quote) < 0) {
      return body;
    }
    return unescape(body, quote, !in.settings().get(SqlConf.CONSECUTIVE_STRINGS));
  }

  private static String unescape(String body, char quote, boolean pairIsQuote) {
    StringBuilder value = new StringBuilder(body.length());
    int i = 0;
    while (i < body.length()) {
      char c = body.charAt(i);
      if (c == '\\') {
        i = appendEscape(body, i + 1, value);
      } else {
        if (c != quote || pairIsQuote) {
          value.append(c);
        }
        i += c == quote ? 2 : 1;
      }
    }
    return value.toString();
  }

  /** Appends what follows a backslash, and returns where the escape ends. */
  private static int appendEscape(String body, int at, StringBuilder value) {
    char c = body.charAt(at);
    if (c == 'u' && hasDigits(body, at + 1, 4, 16)) {
      value.append((char) Integer.parseInt(body, at + 1, at + 5, 16));
      return at + 5;
    }
    if (c == 'U' && hasDigits(body, at + 1, 8, 16)) {
      int codePoint = Integer.parseUnsignedInt(body, at + 1, at + 9, 16);
      appendUnits(codePoint, value);
      return at + 9;
    }
    if ((c == '0' || c == '1') && hasDigits(body, at, 3, 8)) {
      value.append((char) Integer.parseInt(body, at, at + 3, 8));
      return at + 3;
    }
    switch (c) {
      case '0' -> value.append('\0');
      case 'b' -> value.append('\b');
      case 'n' -> value.append('\n');
      case 'r' -> value.append('\r');
      case 't' -> value.append('\t');
      case 'Z' -> value.append((char) 0x1A);
      // These keep their backslash, for LIKE.
      case '%', '_' -> value.append('\\').append(c);
      default -> value.append(c);
    }
    return at + 1;
  }

  /** Spark splits a number into two UTF-16 units even if it is beyond the last code point. */
  private static void appendUnits(int codePoint, StringBuilder value) {
    if (Character.isBmpCodePoint(codePoint)) {
      value.append((char) codePoint);
    } else {
      value.append(Character.highSurrogate(codePoint)).append(Character.lowSurrogate(codePoint));
    }
  }

  /** Spark keeps strings as UTF-8, in which half of a surrogate pair becomes a question mark. */
  private static String wellFormed(String value) {
    for (int i = 0; i < value.length(); i++) {
      if (Character.isSurrogate(value.charAt(i))) {
        return new String(value.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
      }
    }
    return value;
  }

  private static boolean hasDigits(String body, int from, int count, int radix) {
    for (int i = from; i < from + count; i++) {
      if (i >= body.length()
          || body.charAt(i) >= 0x80
          || Character.digit(body.charAt(i), radix) < 0) {
        return false;
      }
    }
    return true;
  }
}

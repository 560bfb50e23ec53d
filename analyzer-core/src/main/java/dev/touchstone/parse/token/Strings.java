package dev.touchstone.parse.token;

/** Reads string literals. */
public final class Strings {
  private Strings() {}

  /** One literal, or several in a row, which make one string. */
  public static String read(Cursor in) {
    if (!in.at(Token.STRING)) {
      throw in.syntaxError("a string");
    }
    String first = single(in);
    if (!in.at(Token.STRING)) {
      return first;
    }
    StringBuilder value = new StringBuilder(first);
    while (in.at(Token.STRING)) {
      value.append(single(in));
    }
    return value.toString();
  }

  /** The one literal at the cursor. */
  public static String single(Cursor in) {
    String text = in.text();
    in.skip(1);
    char quote = text.charAt(0);
    if (quote == 'r' || quote == 'R') {
      return text.substring(2, text.length() - 1);
    }
    String body = text.substring(1, text.length() - 1);
    if (body.indexOf('\\') < 0 && body.indexOf(quote) < 0) {
      return body;
    }
    return unescape(body, quote);
  }

  private static String unescape(String body, char quote) {
    StringBuilder value = new StringBuilder(body.length());
    int i = 0;
    while (i < body.length()) {
      char c = body.charAt(i);
      if (c == '\\') {
        i = appendEscape(body, i + 1, value);
      } else {
        value.append(c);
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
      value.appendCodePoint(Character.isValidCodePoint(codePoint) ? codePoint : '?');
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

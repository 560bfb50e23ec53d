package dev.touchstone.parse.token;

/** The classes of characters that Spark's SQL tells apart. */
public final class Characters {
  private static final boolean[] IN_WORDS = new boolean[0x80];

  static {
    for (char c = 0; c < IN_WORDS.length; c++) {
      IN_WORDS[c] = (c >= 'a' && c <= 'z') || c == '_' || (c >= 'A' && c <= 'Z') || isDigit(c);
    }
  }

  private Characters() {}

  public static boolean isSpace(char c) {
    if (c < 0x80) {
      return c == ' ' || (c >= '\t' && c <= '\r');
    }
    return Character.getType(c) == Character.SPACE_SEPARATOR || c == 0x2028;
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  /** Whether an unquoted name may hold the character. */
  public static boolean isWordPart(char c) {
    return c < IN_WORDS.length && IN_WORDS[c];
  }
}

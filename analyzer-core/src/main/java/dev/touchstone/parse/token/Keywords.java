package dev.touchstone.parse.token;

import org.jspecify.annotations.Nullable;

/** Finds the keyword that a stretch of text spells, without copying the text. */
final class Keywords {
  private static final int SLOTS = 1024;
  private static final int UPPER_CASE = ~0x20;
  private static final @Nullable Token[] TABLE = new Token[SLOTS];

  static {
    for (Token token : Token.values()) {
      if (token.isKeyword()) {
        int slot = slotOf(token.name(), 0, token.name().length());
        while (TABLE[slot] != null) {
          slot = (slot + 1) % SLOTS;
        }
        TABLE[slot] = token;
      }
    }
  }

  private Keywords() {}

  /** The keyword, or {@link Token#WORD}. */
  static Token of(String text, int start, int end) {
    for (int slot = slotOf(text, start, end); ; slot = (slot + 1) % SLOTS) {
      Token candidate = TABLE[slot];
      if (candidate == null) {
        return Token.WORD;
      }
      if (spells(text, start, end, candidate.name())) {
        return candidate;
      }
    }
  }

  /** Whether the text is the given upper-case word, in any case of ASCII letters. */
  static boolean spells(String text, int start, int end, String word) {
    if (word.length() != end - start) {
      return false;
    }
    for (int i = 0; i < word.length(); i++) {
      char c = text.charAt(start + i);
      if ((c >= 'a' && c <= 'z' ? c & UPPER_CASE : c) != word.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  static int slotOf(String text, int start, int end) {
    int first = text.charAt(start) & UPPER_CASE;
    int middle = text.charAt((start + end) >>> 1) & UPPER_CASE;
    int last = text.charAt(end - 1) & UPPER_CASE;
    return (((first * 31 + middle) * 31 + last) * 31 + end - start) & (SLOTS - 1);
  }
}

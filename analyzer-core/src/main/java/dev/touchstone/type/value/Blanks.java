package dev.touchstone.type.value;

/** The characters that Spark ignores around a value written as text. */
public final class Blanks {
  private static final char DELETE = 0x7f;

  private Blanks() {}

  /** The text without ASCII spaces and control characters at either end. */
  public static String trim(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isBlank(text.charAt(start))) {
      start++;
    }
    while (end > start && isBlank(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  private static boolean isBlank(char character) {
    return character <= ' ' || character == DELETE;
  }
}

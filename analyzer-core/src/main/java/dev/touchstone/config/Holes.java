package dev.touchstone.config;

/**
 * A hole is a {@code ${name}} without a value. Spark reads it as nothing. A tolerant session leaves
 * it in the text, as part of a name or of a string, so that one variable is one name everywhere.
 */
public final class Holes {
  /** Begins the name of a hole that stands for a template's control flow. */
  public static final String BLOCK = "%";

  private Holes() {}

  /** The hole for a variable of any spelling. */
  public static String named(String name) {
    return "${" + name.replaceAll("[\\s'\"`]", "").replaceAll("[{}\\\\;]", "_") + "}";
  }

  /** Where the hole ends that begins at an offset, or that offset if none does. */
  public static int end(String text, int start) {
    if (!text.startsWith("${", start)) {
      return start;
    }
    int end = start + 2;
    while (end < text.length()
        && text.charAt(end) != '}'
        && !Character.isWhitespace(text.charAt(end))
        && !text.startsWith("${", end)) {
      end++;
    }
    return end > start + 2 && text.startsWith("}", end) ? end + 1 : start;
  }

  public static boolean occurIn(String text) {
    int start = text.indexOf("${");
    while (start >= 0 && end(text, start) == start) {
      start = text.indexOf("${", start + 2);
    }
    return start >= 0;
  }

  /** Whether the text is nothing but holes, and so may stand for anything. */
  public static boolean fill(String text) {
    int at = 0;
    while (end(text, at) > at) {
      at = end(text, at);
    }
    return at > 0 && at == text.length();
  }
}
